import type { Kind } from '../vocabulary/targets.ts';

/** What steps call each kind, in the notation of `Lexicon`. */
export const KIND_NOUNS: Record<Kind, string> = {
  button: 'button|btn|icon/toolbar/toggle button',
  link: 'link|hyperlink|nav/navigation/breadcrumb link',
  field: 'field|box|input|textbox|textarea|text/input box/field/area/input|form field',
  checkbox: 'checkbox|check/tick box|tickbox|toggle|switch|toggle switch',
  radio: 'radio button/option?',
  dropdown:
    'dropdown/drop-down/select menu/list/box/field?|drop down|combobox|combo box|selector|picker|autocomplete field',
  option: 'option',
  tab: 'tab',
  menuitem: 'menuitem|menu item/entry/option',
  icon: 'icon|symbol',
  image: 'image|picture|photo|thumbnail',
  heading: 'page/main/section? heading|headline|h1',
  label: 'label|badge|tag|chip|pill',
  item: 'list? item/entry|search? result|card|tile',
  row: 'table? row|line item?',
  cell: 'table? cell',
  column: 'column header/heading?',
  list: 'list|listing|tree',
  table: 'table|grid',
  menu: 'context/popup? menu|submenu',
  dialog: 'confirmation/confirm? dialog/modal/popup/pop-up box/window?|modal dialog|dialogue',
  form: 'form',
  section: 'section|panel|pane|area|region|widget|block|accordion|drawer|group|fieldset',
  navigation: 'top/main? navigation/nav bar/menu?|top menu|navbar|menu bar|menubar',
  header: 'page/site? header|top/header bar',
  footer: 'page/site? footer',
  sidebar:
    'sidebar menu/navigation?|side bar/panel/menu/navigation/nav|left/left-hand/right/right-hand menu/navigation/nav|menu on the left/right',
  toolbar: 'toolbar|tool bar',
  main: 'main content? area|main content|content area',
  notice: 'toast/banner/alert/notification/snackbar message/notification/banner?|notice|flash message',
  editor: 'text/code? editor',
  frame: 'frame|iframe',
};

/** What lists hold. These are kind nouns only after an article, an ordinal or a quotation, unlike in "Save draft". */
export const DATA_NOUNS = `file folder directory document product package user member customer contact issue ticket task
  todo to-do note post article comment message email mail conversation thread order invoice project repository repo
  record event book recipe bookmark draft attachment release commit branch suggestion notebook board category`.split(
  /\s+/,
);

/** More things that apps list. These words are values as often, so they count only right beside a name. */
export const SORT_NOUNS =
  `database channel room topic job build pipeline workflow run playlist album song track film movie
  video revision team company account lead deal device server host queue rule query snippet feed story
  review appointment booking payment expense sprint milestone app plugin template workspace dashboard report collection
  calendar course lesson monitor experiment namespace bucket permalink`.split(/\s+/);

export const NEGATIONS = `not no never neither nor none cannot can't isn't aren't wasn't weren't doesn't don't didn't
  hasn't haven't shouldn't mustn't won't`.split(/\s+/);

/** Words that say something is not there without a negation. */
export const ABSENCES = ['hidden', 'invisible', 'absent', 'missing'];
export const DEPARTURES = 'gone disappear disappears disappeared vanish vanishes vanished removed'.split(' ');

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const ORDINAL_WORDS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

import {
  PLACEHOLDER,
  QUOTED,
  isSecretName,
  isVariableName
} from "./shared-suite-quotes.js";
import {
  SetupError,
  StepError,
  messageOf
} from "./shared-vocabulary-errors.js";

// src/suite/objective.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";

// src/vocabulary/intents.ts
var targetOf = (intent) => "target" in intent ? intent.target : void 0;
var isRoutine = (intent) => "routine" in intent;

// src/language/lexicon.ts
function spellOut(pattern) {
  const [part = "", ...later] = pattern.split(" ");
  const endings = later.length > 0 ? spellOut(later.join(" ")) : [[]];
  const choices = part.replace(/\?$/, "").split("/");
  const full = choices.flatMap((choice) => endings.map((ending) => [choice, ...ending]));
  return part.endsWith("?") ? [...full, ...endings] : full;
}
var NOTHING = [];
var Lexicon = class {
  byFirstWord = /* @__PURE__ */ new Map();
  longest = 0;
  /** Each row lists its phrases with `|` between them. */
  constructor(rows) {
    const entries = rows.flatMap(
      ([phrases2, meaning]) => phrases2.split("|").flatMap((pattern) => spellOut(pattern.trim()).map((keys) => ({ keys, meaning })))
    );
    for (const entry of entries.sort((a, b) => b.keys.length - a.keys.length)) {
      const first = entry.keys[0] ?? "";
      this.byFirstWord.set(first, [...this.byFirstWord.get(first) ?? [], entry]);
      this.longest = Math.max(this.longest, entry.keys.length);
    }
  }
  entryAt(words, at) {
    const entries = this.byFirstWord.get(words[at]?.key ?? "");
    return entries?.find(({ keys }) => keys.every((key, index) => words[at + index]?.key === key));
  }
  at(words, at) {
    const entry = this.entryAt(words, at);
    if (!entry) return void 0;
    const before = at ? words.slice(0, at) : NOTHING;
    return { meaning: entry.meaning, before, after: words.slice(at + entry.keys.length) };
  }
  leading(words) {
    return this.at(words, 0);
  }
  trailing(words) {
    for (let at = Math.max(0, words.length - this.longest); at < words.length; at++) {
      if (this.entryAt(words, at)?.keys.length === words.length - at) return this.at(words, at);
    }
    return void 0;
  }
  whole(words) {
    const entry = this.entryAt(words, 0);
    return entry?.keys.length === words.length ? entry.meaning : void 0;
  }
  /** Every place where a phrase has words on both sides, from the left. */
  splits(words) {
    const found = [];
    for (let at = 1; at < words.length - 1; at++) {
      const split = this.at(words, at);
      if (!split?.after.length) continue;
      found.push(split);
      at = words.length - split.after.length - 1;
    }
    return found;
  }
  occursIn(words) {
    return words.some((_, at) => this.entryAt(words, at));
  }
  stripStart(words) {
    const found = this.leading(words);
    return found ? this.stripStart(found.after) : words;
  }
  stripEnd(words) {
    const found = this.trailing(words);
    return found ? this.stripEnd(found.before) : words;
  }
};
var phrases = (list) => new Lexicon([[list, true]]);
var lexicon = (table) => new Lexicon(Object.entries(table).map(([meaning, list]) => [list, meaning]));
function firstOf(candidates, read) {
  for (const candidate of candidates) {
    const reading = read(candidate);
    if (reading !== void 0) return reading;
  }
  return void 0;
}
function allOf(candidates, read) {
  const readings = candidates.map(read);
  return readings.includes(void 0) ? void 0 : readings;
}

// src/language/tables.ts
var KIND_NOUNS = {
  button: "button|btn|icon/toolbar/toggle button",
  link: "link|hyperlink|nav/navigation/breadcrumb link",
  field: "field|box|input|textbox|textarea|text/input box/field/area/input|form field",
  checkbox: "checkbox|check/tick box|tickbox|toggle|switch|toggle switch",
  radio: "radio button/option?",
  dropdown: "dropdown/drop-down/select menu/list/box/field?|drop down|combobox|combo box|selector|picker|autocomplete field",
  option: "option",
  tab: "tab",
  menuitem: "menuitem|menu item/entry/option",
  icon: "icon|symbol",
  image: "image|picture|photo|thumbnail",
  heading: "page/main/section? heading|headline|h1",
  label: "label|badge|tag|chip|pill",
  item: "list? item/entry|search? result|card|tile",
  row: "table? row|line item?",
  cell: "table? cell",
  column: "column header/heading?",
  list: "list|listing|tree",
  table: "table|grid",
  menu: "context/popup? menu|submenu",
  dialog: "confirmation/confirm? dialog/modal/popup/pop-up box/window?|modal dialog|dialogue",
  form: "form",
  section: "section|panel|pane|area|region|widget|block|accordion|drawer|group|fieldset",
  navigation: "top/main? navigation/nav bar/menu?|top menu|navbar|menu bar|menubar",
  header: "page/site? header|top/header bar",
  footer: "page/site? footer",
  sidebar: "sidebar menu/navigation?|side bar/panel/menu/navigation/nav|left/left-hand/right/right-hand menu/navigation/nav|menu on the left/right",
  toolbar: "toolbar|tool bar",
  main: "main content? area|main content|content area",
  notice: "toast/banner/alert/notification/snackbar message/notification/banner?|notice|flash message",
  editor: "text/code? editor",
  frame: "frame|iframe"
};
var DATA_NOUNS = `file folder directory document product package user member customer contact issue ticket task
  todo to-do note post article comment message email mail conversation thread order invoice project repository repo
  record event book recipe bookmark draft attachment release commit branch suggestion notebook board category`.split(
  /\s+/
);
var SORT_NOUNS = `database channel room topic job build pipeline workflow run playlist album song track film movie
  video revision team company account lead deal device server host queue rule query snippet feed story
  review appointment booking payment expense sprint milestone app plugin template workspace dashboard report collection
  calendar course lesson monitor experiment namespace bucket permalink`.split(/\s+/);
var NEGATIONS = `not no never neither nor none cannot can't isn't aren't wasn't weren't doesn't don't didn't
  hasn't haven't shouldn't mustn't won't`.split(/\s+/);
var ABSENCES = ["hidden", "invisible", "absent", "missing"];
var DEPARTURES = "gone disappear disappears disappeared vanish vanishes vanished removed".split(" ");
var NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
var ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

// src/language/nouns.ts
var ARTICLE = phrases("the|a|an");
var KIND = lexicon(KIND_NOUNS);
var DATA_NOUN = phrases(DATA_NOUNS.join("|"));
var SORT_NOUN = phrases(SORT_NOUNS.join("|"));
var CONTROLS = [
  "button",
  "link",
  "field",
  "checkbox",
  "radio",
  "dropdown",
  "icon",
  "tab",
  "menuitem"
];
var isControl = (kind) => kind !== void 0 && CONTROLS.includes(kind);
var RELATION = lexicon({
  in: "in|inside of?|within|on|from|of|at",
  near: "next to|beside|near|alongside|for|against",
  below: "under|underneath|below|beneath",
  above: "above"
});
var WHOLE_PAGE = phrases(
  "the/this? current/whole? page/screen|the page body/content/text|the app/site/ui/website/wiki"
);
var TEXT_NOUN = phrases(
  `error/success/warning/confirmation/validation/welcome/status/info/empty-state/empty? message/text|validation? error
  |warning|confirmation|output|words|word|phrase|string|greeting|hint|caption|subtitle|sentence|explanation|prompt|question|empty state message?`
);
var THE_HEADING = phrases("the page/main? heading");
var TAKES_A_WORD = phrases(
  "status|state|role|priority|type|category|label|owner|author|assignee|branch|language"
);
var VAGUE = phrases(
  `i|we|you|it|its|them|their|they|there|here|this|that|these|those|one|my|your|his|her|our|any|some|all|each|every|both|either
  |only|no|not|another|other|same|something|anything|everything|nothing|nobody|someone|everyone|whatever|whichever|random|valid|invalid|correct
  |incorrect|wrong|appropriate|relevant|corresponding|matching|different|several|multiple|few|many|expected|newly|just
  |red|green|blue|yellow|grey|gray|orange|big|small|large|little`
);
var COMPARATIVE = phrases(
  `new|old|next|previous|current|most|least|more|less|best|worst|newest|newer|oldest|older|latest|earliest|cheapest|cheaper
  |highest|higher|lowest|lower|largest|larger|biggest|bigger|smallest|smaller|longest|shortest|nearest|closest|recent
  |top|bottom|topmost|created|added|updated|edited|deleted|renamed|uploaded|selected|remaining|unread|completed|existing`
);
function ordinalOf(token) {
  const key = token?.key ?? "";
  if (key === "last" || key === "final") return -1;
  return ORDINAL_WORDS.indexOf(key) + 1 || Number(/^(\d{1,4})(?:st|nd|rd|th)$/.exec(key)?.[1]) || void 0;
}
var isPlainDescription = (words) => words.every((token) => token.type === "word" && !ordinalOf(token)) && ![RELATION, VAGUE, COMPARATIVE].some((others) => others.occursIn(words));
function numberOf(token) {
  if (token?.type !== "word") return void 0;
  if (NUMBER_WORDS.includes(token.key)) return String(NUMBER_WORDS.indexOf(token.key));
  return /^(\d+|\{\{[\w.-]+\}\})$/.test(token.text) ? token.text : void 0;
}
function singular(words) {
  const last = words.at(-1);
  if (!last) return words;
  const key = last.key.replace(/ies$/, "y").replace(/(?<=x|ch)es$|(?<!s)s$/, "");
  return [...words.slice(0, -1), { ...last, key }];
}
var BUTTON_VERB = phrases(
  `save|add|create|continue|proceed|cancel|delete|remove|send|publish|apply|confirm|place|finish|register|sign up/in|log in
  |login|checkout|check out|archive|reply|edit|update|reset|clear|submit|accept|approve|reject|discard|undo|redo|retry
  |post|subscribe|unsubscribe|compose|run|start|restore|export|import|mark|close|reopen|pay|buy|skip|show|load|empty`
);

// src/language/tokens.ts
var CLOSES = String.raw`(?=$|[\s,;:.!?)]|['’]s\b)`;
var TOKEN = new RegExp(
  [
    `["\u201C\u201D\u201E](?<double>.*?)["\u201D\u201C]${CLOSES}`,
    `['\u2018](?<single>.*?)['\u2019]${CLOSES}`,
    "[\xAB\u300C](?<angled>.*?)[\xBB\u300D]",
    "`(?<code>[^`]+)`",
    String.raw`\((?<aside>[^()]*)\)`,
    String.raw`(?<mark>[,;:.!](?=\s|$))`,
    String.raw`(?<word>\S+?(?=[,;:.!]?(?:\s|$)))`
  ].join("|"),
  "gs"
);
var STRAY_QUOTE = /^['‘«「(]|['’]$|["“”„`]/;
var ENCLOSED = ["quote", "quote", "quote", "code", "aside"];
var tidyVariables = (text) => text.replace(PLACEHOLDER, "{{$1}}");
function tokenOf(match) {
  const start = match.index;
  const end = start + match[0].length;
  const { mark, word } = match.groups ?? {};
  const bare = word ?? mark;
  if (bare) return { type: word ? "word" : "mark", text: bare, key: bare.toLowerCase().replace("\u2019", "'"), start, end };
  const group = ENCLOSED.findIndex((_, index) => match[index + 1] !== void 0);
  return { type: ENCLOSED[group] ?? "quote", text: match[group + 1] ?? "", key: "", start, end };
}
function tokenise(text) {
  const tokens = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = tokenOf(match);
    if (token.type === "word" && token.key !== "'s" && STRAY_QUOTE.test(token.text)) return void 0;
    tokens.push(token);
  }
  return tokens.at(-1)?.type === "mark" ? tokens.slice(0, -1) : tokens;
}
function textOf(words) {
  let text = "";
  let end = words[0]?.start;
  for (const token of words) {
    text += (token.start === end ? "" : " ") + (token.type === "aside" ? `(${token.text})` : token.text);
    end = token.end;
  }
  return text;
}
var isQuoted = (token) => token?.type === "quote" || token?.type === "code";
var quoted = (words) => words.length === 1 && isQuoted(words[0]) ? words[0]?.text : void 0;
var isLowerCase = (token) => token?.type === "word" && new RegExp("^\\p{Ll}+$", "u").test(token.text);
var isCapitalised = (token) => token?.type === "word" && new RegExp("^\\p{Lu}", "u").test(token.text);

// src/language/literals.ts
var DESCRIPTION = phrases(
  `page|screen|view|window|spinner|loader|loading|indicator|logo|avatar|chart|graph|map|video|preview|tooltip|overlay
  |pagination|breadcrumb|content|data|detail|information|info|title|name|username|password|credential|address|value
  |number|date|time|price|total|count|change|today|tomorrow|yesterday|blank|empty|success|failure|element|placeholder|cursor|caret|focus
  |true|false|twice|once|again|now|first|last|up|off|on|in|out|and|or|to|with`
);
var HYPHENATED_PROSE = /^(?:non|un|re|pre|auto|read|up|out|well)-|-(?:in|out|up|down|off|on|only|empty|level|hand|dots?|left|right|most)$/;
var isIdentifier = (token) => token.type === "word" && new RegExp("[\\d{@_/#$\u20AC\xA3%]|\\w[.:=-]\\w|^\\p{Ll}+\\p{Lu}|\\p{Lo}", "u").test(token.text) && !HYPHENATED_PROSE.test(token.key);
var isSymbol = (token) => token.type === "word" && !new RegExp("\\p{L}", "u").test(token.text);
var isWrittenOut = (token) => isIdentifier(token) || isCapitalised(token) || isSymbol(token);
function describes(words) {
  const noun = singular(words.slice(-1));
  return [DESCRIPTION, TEXT_NOUN, KIND].some((nouns) => nouns.whole(noun) || nouns.whole(words.slice(-1)));
}
var isVague = (words) => Boolean(VAGUE.leading(words) ?? ARTICLE.leading(words));
function literal(words) {
  if (words.length === 0 || words.some(isQuoted)) return quoted(words);
  if (!words.every((token) => isWrittenOut(token) || token.key === "," || token.key === ":")) return void 0;
  const isTitle = words[0]?.text === "The" && words[0].start > 0;
  return words.length > 1 && isVague(words) && !isTitle ? void 0 : textOf(words);
}
var measure = (words) => new RegExp("^\\d[\\d.,:]* (?:(?!already|again|now)\\p{L}+|(?:out )?of \\d[\\d.,]*)$", "u").exec(
  words.some(isQuoted) ? "" : textOf(words)
)?.[0];
function loneWord(words) {
  if (words.length !== 1 || words[0]?.type !== "word") return void 0;
  if (words[0].start === 0 && new RegExp("^\\p{Lu}\\p{Ll}+s$", "u").test(words[0].text)) return void 0;
  const isProse = isVague(words) || describes(words) || COMPARATIVE.whole(words) || DATA_NOUN.whole(singular(words)) && !(isCapitalised(words[0]) && words[0].start > 0);
  return isProse ? void 0 : words[0].text;
}
function shownText(words) {
  const text = literal(words);
  if (text === void 0 || words.some(isQuoted)) return text?.trim() ? text : void 0;
  if (words.length === 1 && !words.some(isIdentifier)) return loneWord(words);
  return describes(words) ? void 0 : text;
}
var NOT_IN_A_VALUE = phrases(
  "and|or|then|but|if|unless|when|until|in|into|on|for|from|as|with|using|without|by|plus|times|twice|again|characters|letters|digits|words|days|;|."
);
var VALUE_NOUN = phrases("the? text/value/word/words/number/phrase/string/term/query/keyword");
function typedValue(words) {
  const introduced2 = VALUE_NOUN.leading(words)?.after;
  const plain = (introduced2 && literal(introduced2)) ?? literal(words) ?? loneWord(words);
  if (plain !== void 0) return plain;
  const isSentence = isCapitalised(words[0]) && words.every(({ type: type2 }) => type2 === "word");
  return isSentence && !isVague(words) && !NOT_IN_A_VALUE.occursIn(words) ? textOf(words) : void 0;
}

// src/language/names.ts
var NAMING = phrases(
  "named|called|labelled|labeled|titled|entitled|marked|that/which says/reads|saying|reading|with the? text/name/label/title/placeholder|:"
);
var HOLDING = phrases("for|of|with|containing|showing|that/which contains/has/shows");
var NOT_IN_A_NAME = phrases(
  "that|which|whose|where|then|if|unless|until|when|while|is|are|should|must|twice|times|using|via|among|there|but|except|without|,|;|its|make sure|and confirm with|again and|and click/press/type/enter/select/choose/tick/hit"
);
var NOT_A_START = phrases(
  "and|or|with|to|in|on|for|of|at|from|as|by|into|the|a|an|outside|away|through|anywhere|somewhere"
);
var NOT_A_NOUN = phrases(
  "twice|again|once|first|last|instead|only|too|off|on|in|out|up|down|away|and|or|not|slowly|repeatedly"
);
var LONGEST_NAME = 10;
function nameOf(words) {
  if (words.length === 0 || words.some(isQuoted)) return quoted(words) || void 0;
  if (words.length > LONGEST_NAME || words[0]?.type !== "word") return void 0;
  if (!isCapitalised(words[0]) && (VAGUE.leading(words) || NOT_A_START.leading(words))) return void 0;
  if (NOT_IN_A_NAME.occursIn(words.filter((token) => !isCapitalised(token)))) return void 0;
  if (!isCapitalised(words[0]) && words.length > 1 && words.at(-1)?.text === "it") return void 0;
  return ARTICLE.trailing(words) && !isCapitalised(words.at(-1)) ? void 0 : textOf(words);
}
function namesOf(words) {
  const last = words.at(-1);
  const isGloss = last?.type === "aside" && words.length === 2 && !new RegExp("\\p{L}{2}", "u").test(words[0]?.text ?? "");
  const names = isGloss ? [words[0]?.text, last.text] : [nameOf(words)];
  return names.filter((name) => Boolean(name));
}

// src/language/sorts.ts
var SCREEN = phrases(
  "page|screen|view|window|settings|details|history|count|number|total|price|status|name|config|configuration|options|preferences|profile|log|logs|overview|summary|info|permissions"
);
var ENTRY_NOUN = phrases("row|entry|item|result|card|one");
var AUTHORED = phrases("from|by");
var ABOUT = phrases("about|mentioning|that/which mentions");
var TITLED_IN_PROSE = phrases(
  "bookmark|recipe|post|article|issue|ticket|note|message|email|mail|thread|topic|story|comment|review"
);
var LONGEST_PART = 4;
function ofUnknownSort(phrase) {
  const words = ARTICLE.leading(phrase)?.after ?? [];
  if (KIND.trailing(words) || DATA_NOUN.trailing(words)) return [];
  const name = words.slice(0, -1);
  const isSort = new RegExp("^\\p{Ll}{3,}$", "u").test(words.at(-1)?.text ?? "") && !NOT_A_NOUN.trailing(words) && !SCREEN.trailing(words);
  if (!isSort || name.length === 0 || BUTTON_VERB.leading(name) || RELATION.occursIn(words)) return [];
  const isKnown = isCapitalised(name[0]) || name.every(isIdentifier) || SORT_NOUN.trailing(words);
  if (!isCapitalised(name[0]) && (name.length > 1 || COMPARATIVE.whole(name))) return [];
  return namesOf(name).map((text) => ({ name: text, kind: "item", ...!isKnown && { context: words.at(-1)?.key } }));
}
function sortThenName(words) {
  const [noun, ...rest] = words;
  const isSort = isLowerCase(noun) && SORT_NOUN.leading(words);
  const name = isSort && literal((NAMING.leading(rest) ?? HOLDING.leading(rest))?.after ?? rest);
  return name ? [{ name, kind: "item" }] : [];
}
function partBeforeNoun(words) {
  const part = isCapitalised(words.at(-1)) ? void 0 : TITLED_IN_PROSE.trailing(words)?.before;
  const isWhole = part?.some((token) => isQuoted(token) || isIdentifier(token));
  return !isWhole && (part?.length === 1 || part?.every(isCapitalised)) ? part : void 0;
}
function partAfterNoun(words) {
  const noun = DATA_NOUN.leading(words) ?? SORT_NOUN.leading(words) ?? ENTRY_NOUN.leading(words);
  const subject = noun && !isCapitalised(words[0]) ? ABOUT.leading(noun.after)?.after : void 0;
  return subject && ARTICLE.stripStart(subject);
}
function partlyNamed(words) {
  const author = literal(AUTHORED.leading(TITLED_IN_PROSE.leading(words)?.after ?? [])?.after ?? []);
  if (author) return [{ name: author, kind: "row" }];
  const part = partAfterNoun(words) ?? partBeforeNoun(words);
  const name = part && part.length <= LONGEST_PART ? nameOf(part) : void 0;
  return name ? [{ name, kind: "item", partial: true }] : [];
}

// src/language/things.ts
var MATCHING = phrases("element/elements/selector matching?|css selector?|matching");
var COLOUR = lexicon({
  red: "red",
  orange: "orange",
  yellow: "yellow",
  green: "green",
  blue: "blue",
  purple: "purple"
});
var SIDE = lexicon({ left: "left|left-hand", right: "right|right-hand" });
var SELECTOR = /^(?:[#.[*]|\(*\/\/|\w+=)|\[.*\]|\s>\s|^(?:a|button|div|form|h[1-6]|img|input|li|main|nav|ol|p|section|select|span|table|tbody|td|textarea|tr|ul)(?:$|[\s.#:>])/;
var GENERAL_NOUN = phrases("filter|control|element|text|action");
var TEXT_AREA = phrases("textarea|text area");
var isSelector = (token) => token?.type === "code" && SELECTOR.test(token.text);
var endsInKind = (words) => KIND.trailing(words) !== void 0 && !isCapitalised(words.at(-1));
var runsOn = (words) => RELATION.splits(words).some(
  ({ before, after }) => endsInKind(before) && !(words[before.length]?.key === "of" && /^[a-z]+s$/.test(textOf(after))) || ARTICLE.leading(after) && endsInKind(after)
);
function nameThenNoun(words, isDetermined) {
  const noun = KIND.trailing(words);
  const data = noun ? void 0 : DATA_NOUN.trailing(words);
  const name = (noun ?? data)?.before ?? words.slice(0, -1);
  const kind = noun?.meaning ?? (data && "item");
  if (!kind && (quoted(name) || isDetermined && isCapitalised(name[0]) && GENERAL_NOUN.trailing(words) && !isCapitalised(words.at(-1)))) {
    const isNoun = new RegExp("^\\p{L}+$", "u").test(words.at(-1)?.key ?? "") && !NOT_A_NOUN.trailing(words);
    return isNoun ? namesOf(name).map((text) => ({ name: text })) : [];
  }
  if (!kind || !(isDetermined || quoted(name) || isControl(kind) || noun && !isCapitalised(words.at(-1)) && kind !== "item"))
    return [];
  if (runsOn(words) || !isControl(kind) && RELATION.splits(words).some(({ after }) => ARTICLE.leading(after)))
    return [];
  if (kind === "row" && name.at(-1)?.key.endsWith("'s")) return [];
  const side = SIDE.whole(name);
  if (side && !isControl(kind)) return [{ kind, side }];
  const longer = kind === "field" && words.length - name.length > 1 && isCapitalised(name[0]) ? namesOf(words.slice(0, -1)) : [];
  return [...namesOf(name), ...longer].map((text) => ({ name: text, kind }));
}
function nounThenName(words, isDetermined) {
  const noun = KIND.leading(words) ?? DATA_NOUN.leading(words);
  if (!noun?.after.length) return [];
  const kind = noun.meaning === true ? "item" : noun.meaning;
  const holds = kind === "row" || kind === "item" ? HOLDING.leading(noun.after) : void 0;
  const entry = kind === "list" && noun.after[0]?.key === "with" ? quoted(noun.after.slice(1)) : void 0;
  if (entry) return [{ name: entry, kind, partial: true }];
  const ofSort = (kind === "list" || kind === "table") && noun.after[0]?.key === "of" ? noun.after.slice(1) : [];
  if (ofSort.length > 0 && ofSort.every(isLowerCase))
    return [{ name: textOf(words) }, ...namesOf(ofSort).map((name2) => ({ name: name2, kind }))];
  const leadsTo = kind === "link" && noun.after[0]?.key === "to" ? noun.after.slice(1) : void 0;
  const named = (NAMING.leading(noun.after) ?? holds)?.after ?? leadsTo;
  if (named) return namesOf(withoutDataNoun(named)).map((name2) => ({ name: name2, kind }));
  if (kind === "row" && /^[1-9]\d?$/.test(textOf(noun.after))) return [{ kind, ordinal: Number(textOf(noun.after)) }];
  const name = isDetermined || !isCapitalised(words[0]) ? literal(noun.after) : quoted(noun.after);
  return name && !isCapitalised(isQuoted(noun.after[0]) ? void 0 : words[0]) ? [{ name, kind }] : [];
}
function withoutDataNoun(words) {
  const bare = isCapitalised(words[0]) ? words : ARTICLE.stripStart(words);
  const rest = isCapitalised(bare[0]) ? void 0 : DATA_NOUN.leading(bare)?.after ?? DATA_NOUN.trailing(bare)?.before;
  return rest && literal(rest) ? rest : bare;
}
function unordered(words, isDetermined, isCounted) {
  const matched2 = MATCHING.leading(words)?.after;
  const code = (matched2 ?? words)[0];
  if (code && (matched2 ? quoted(matched2) : words.length === 1 && isSelector(code))) return [{ selector: code.text }];
  if (isSelector(code))
    return words.length === 2 && words[1]?.type === "word" && (words[1].key === "element" || KIND.trailing(words)) ? [{ selector: words[0]?.text }] : [];
  const whole = nameOf(words);
  const asName = whole && !runsOn(words) ? [{ name: whole }] : [];
  const kind = TEXT_AREA.whole(words) && "editor" || (KIND.whole(words) ?? (isCounted && (DATA_NOUN.whole(words) ?? SORT_NOUN.whole(words)) ? "item" : void 0));
  if (kind && !isCapitalised(words[0]))
    return isDetermined ? [{ kind }] : isControl(kind) ? [...asName, { kind }] : [{ kind }, ...asName];
  if (kind) return isDetermined && !isControl(kind) ? [...asName, { kind }] : asName;
  const nounFirst = nounThenName(words, isDetermined);
  const parsed = nounFirst.length > 0 ? nounFirst : nameThenNoun(words, isDetermined);
  const sorted = isDetermined && parsed.length === 0 ? sortThenName(words) : [];
  const isPlainControl = isDetermined && isControl(parsed[0]?.kind) && !isCapitalised(words.at(-1));
  if (isPlainControl) return parsed;
  if (isDetermined && !isCapitalised(words[0]) && COMPARATIVE.leading(words)) return [];
  return [
    ...isDetermined && nounFirst.length > 0 ? [] : asName,
    ...parsed,
    ...sorted,
    ...isDetermined ? partlyNamed(words) : []
  ];
}
function readThing(phrase, isDetermined = false) {
  const article = phrase.length > 1 ? ARTICLE.leading(phrase) : void 0;
  const words = article?.after ?? phrase;
  const titled = article && isCapitalised(phrase[0]) && isCapitalised(words.at(-1)) ? nameOf(phrase) : void 0;
  const colour = article && words.length > 1 && !isCapitalised(words[0]) ? COLOUR.leading(words) : void 0;
  if (colour)
    return unordered(colour.after, true, false).flatMap(
      (query) => query.kind && query.kind !== "item" ? { ...query, colour: colour.meaning } : []
    );
  const ordinal = words.length > 1 ? ordinalOf(words[0]) : void 0;
  const plain = unordered(words, isDetermined || Boolean(article), false);
  if (ordinal === void 0 || isCapitalised(words[0])) return titled ? [{ name: titled }, ...plain] : plain;
  const counted2 = unordered(words.slice(1), true, true).map((query) => ({ ...query, ordinal }));
  const isAlsoName = !KIND.whole(words.slice(1)) && !DATA_NOUN.whole(words.slice(1)) && !isCapitalised(words[1]);
  return isAlsoName ? [...plain, ...counted2] : counted2;
}

// src/language/targets.ts
var corners = ["top", "bottom"].flatMap(
  (edge2) => ["left", "right"].map((hand) => {
    const height = edge2 === "top" ? "top/upper" : "bottom/lower";
    return [`the? ${height} ${hand} corner?|the? ${height.replace(/\w+/g, `$&-${hand}`)} corner?`, `${edge2} ${hand}`];
  })
);
var SIDE2 = new Lexicon([
  ...corners,
  ["the top", "top"],
  ["the bottom bar?", "bottom"],
  ["the left side?|the left-hand side", "left"],
  ["the right side?|the right-hand side", "right"]
]);
var SIDE_PANE = lexicon({
  left: "the left/left-hand column/pane/panel",
  right: "the right/right-hand column/pane/panel"
});
var ANYWHERE = phrases("anywhere|somewhere");
var MANNER = phrases("bold|italics|capitals|uppercase|lowercase|full|front of|time|a new tab/window");
var TIME_UNIT = phrases("second|seconds|minute|minutes|ms|moment|while");
var PERSON = phrases("profile|account");
var POSSESSIVE = /['’]s$/;
var MOST_READINGS = 6;
var MOST_PREPOSITIONS = 5;
function placed(query, { places, side }) {
  const { sole, ...unranked } = query;
  const thing = sole && places && query.kind === "heading" ? unranked : query;
  return { ...thing, ...side && { side }, ...places && { places: [...query.places ?? [], ...places] } };
}
function placesAt(relation, words) {
  if (MANNER.leading(words) && !isCapitalised(words[0]) || TIME_UNIT.trailing(words)) return [];
  if (relation === "in" && WHOLE_PAGE.whole(words)) return [{}];
  const side = relation === "in" ? SIDE2.leading(words) : void 0;
  if (side && (side.after.length === 0 || RELATION.leading(side.after))) {
    return readWhereabouts(side.after).map((outer) => ({ ...outer, side: side.meaning }));
  }
  const pane = relation === "in" ? SIDE_PANE.whole(words) : void 0;
  if (pane) return [{ places: [{ relation, kind: "section", side: pane }] }, { side: pane }];
  if (isControl(KIND.whole(words))) return [];
  const queries = readQueries(words).filter(({ kind }) => relation !== "in" || kind !== "button" && kind !== "link");
  const hasBoth = ({ kind, name, partial }) => Boolean(kind && (name || !isCapitalised(words.at(-1))) && !partial);
  const nounsFirst = [...queries.filter(hasBoth), ...queries.filter((query) => !hasBoth(query))];
  return nounsFirst.map(({ places = [], ...thing }) => ({ places: [{ relation, ...thing }, ...places] }));
}
function readWhereabouts(phrase) {
  const words = ANYWHERE.stripStart(phrase);
  if (words.length === 0) return [{}];
  const relation = RELATION.leading(words);
  return relation?.after.length ? placesAt(relation.meaning, relation.after) : [];
}
function owned(words) {
  const at = words.findIndex(({ key }) => POSSESSIVE.test(key));
  const last = words[at];
  if (!last) return [];
  const text = last.text.replace(POSSESSIVE, "");
  const ownerWords = text ? [...words.slice(0, at), { ...last, text, key: text.toLowerCase() }] : words.slice(0, at);
  const name = RELATION.occursIn(ownerWords) ? void 0 : readThing(ownerWords)[0]?.name;
  if (!name) return [];
  const noun = words.slice(at + 1);
  const tabs = readThing(noun, true).filter(({ kind }) => kind === "tab");
  if (tabs.length > 0 && ARTICLE.leading(words) && isLowerCase(ownerWords.at(-1))) return tabs;
  const near = readThing(noun, true).map(
    (thing) => !thing.name && (thing.kind === "row" || thing.kind === "item") ? { name, ...thing } : placed(thing, { places: [{ relation: "near", name }] })
  );
  return PERSON.whole(noun) && !ARTICLE.leading(words) ? [...near, { name, kind: "link" }] : near;
}
var readHead = (words) => [...readThing(words), ...owned(words)];
function readQueries(words) {
  const splits = RELATION.splits(words);
  if (splits.length > MOST_PREPOSITIONS) return [];
  const whole = readHead(words);
  const parted = splits.flatMap(({ before, meaning, after }) => {
    const kind = KIND.whole(ARTICLE.stripStart(before));
    const isNamedByPlace = (kind === "row" || kind === "item") && whole.some((query) => query.kind === kind);
    const isTitle = isCapitalised(words[before.length]) && isCapitalised(after[0]);
    const heads = isNamedByPlace && meaning === "near" || isTitle ? [] : readHead(before);
    if (heads.length === 0) return [];
    return placesAt(meaning, after).flatMap((where) => heads.map((head) => placed(head, where)));
  });
  return [...whole, ...parted].slice(0, MOST_READINGS);
}
function readTarget(words) {
  const readings = ARTICLE.leading(words) && WHOLE_PAGE.whole(words) ? [] : readQueries(words);
  return readings.length > 0 ? { readings } : void 0;
}
var narrowed = (target, wheres) => ({
  readings: wheres.flatMap((where) => target.readings.map((query) => placed(query, where))).slice(0, MOST_READINGS)
});
var isWholePage = (wheres) => wheres.every(({ places, side }) => !places && !side);
function areaOf(wheres) {
  const readings = wheres.map((where) => {
    const [first, ...outer] = where.places ?? [];
    if (first?.relation !== "in" || where.side) return where;
    const { relation: _, ...thing } = first;
    return outer.length > 0 ? { ...thing, places: outer } : thing;
  });
  return { readings };
}
var hasKind = (target, ...kinds) => target.readings.some(({ kind }) => kinds.includes(kind));
var inside = (target) => target.readings.map(({ places = [], purpose: _, ...thing }) => ({
  places: Object.values(thing).some(Boolean) ? [{ relation: "in", ...thing }, ...places] : places
}));

// src/language/counts.ts
var COMPARE = lexicon({
  exactly: "exactly|only|just",
  atLeast: "at least|no fewer/less than",
  atMost: "at most|no more than|up to",
  moreThan: "more/greater than|over",
  fewerThan: "fewer/less than"
});
var A_SINGLE = phrases("only/just? a single");
function readAmount(words) {
  const single = A_SINGLE.leading(words);
  if (single) return { amount: { compare: "exactly", count: "1" }, rest: single.after };
  const compare = COMPARE.leading(words);
  const [number, ...rest] = compare?.after ?? words;
  const count = number?.text === "no" && !compare ? "0" : numberOf(number);
  return count ? { amount: { compare: compare?.meaning ?? "exactly", count }, rest } : void 0;
}
var IN_ALL = phrases("matching|total");
function counted(phrase) {
  const words = IN_ALL.stripStart(phrase);
  if (words.length === 1 && isSelector(words[0])) return { selector: words[0]?.text };
  const noun = singular(words);
  if (isCapitalised(words.at(-1))) return void 0;
  const kind = KIND.whole(noun) ?? (DATA_NOUN.whole(noun) && "item");
  if (kind || SORT_NOUN.whole(noun) || noun.at(-1)?.key === "page" && noun.length === 1)
    return { kind: kind || "item" };
  const isNamed = isQuoted(words[0]) || isCapitalised(words[0]) || words.at(-1)?.type === "code";
  return isNamed ? readThing(noun, true).find(({ kind: kind2, selector }) => kind2 ?? selector) : void 0;
}
function countedReadings(noun, amount, wheres) {
  const isSome = /^[1-9]/.test(amount.count) && /^(exactly|atLeast|moreThan)$/.test(amount.compare);
  const described2 = isSome && noun.length > 1 ? readThing(singular(noun), true).find(({ kind }) => isControl(kind)) : void 0;
  const isInList = wheres.some(({ places: places2 }) => /^(list|table)$/.test(places2?.[0]?.kind ?? ""));
  const isPhrase = isSome && noun.every(isLowerCase) && noun.length <= 3 && (/[^s]s$/.test(textOf(noun)) || amount.count === "1" && isInList && noun.length === 1) && !RELATION.occursIn(noun);
  const listed2 = isPhrase ? { kind: "item", places: [{ relation: "in", name: textOf(noun) }] } : void 0;
  const query = counted(noun) ?? described2 ?? (listed2 && isInList && noun.length === 1 ? { kind: "item" } : listed2);
  const isPlaceless = query?.kind === "item" && !query.name && !query.places && isWholePage(wheres);
  if (!query || isPlaceless && (amount.count === "0" || /^(atMost|fewerThan)$/.test(amount.compare))) return [];
  const places = isPlaceless ? [{ places: [{ relation: "in", kind: "list", sole: true }] }] : wheres;
  return narrowed({ readings: [query] }, places).readings;
}
function statedReadings(noun, wheres) {
  if (noun.length === 0 || noun.length > 2 || noun.at(-1)?.key === "left" || !noun.every(isLowerCase) || RELATION.occursIn(noun) || KIND.whole(singular(noun)))
    return [];
  const readings = wheres.flatMap(({ places = [] }) => {
    const entry = places.find(
      ({ name, kind, partial, relation }) => name && !partial && /^(row|item|)$/.test(kind ?? "") && /in|near/.test(relation)
    );
    const others = places.filter((place) => place !== entry);
    const row = { relation: "in", kind: "row", name: entry?.name };
    return entry ? [{ name: textOf(noun), stated: true, places: [row, ...others] }] : [];
  });
  return [...new Map(readings.map((query) => [JSON.stringify(query), query])).values()];
}
function countOf(noun, amount, wheres) {
  const readings = [...countedReadings(noun, amount, wheres), ...statedReadings(noun, wheres)];
  return readings.length > 0 ? { check: "count", target: { readings }, ...amount } : void 0;
}

// src/language/deeds.ts
var DEED = phrases(
  `delete|remove|edit|archive|unarchive|restore|approve|reject|decline|duplicate|publish|unpublish|star|unstar|pin|unpin
  |revoke|drop|discard|trash|block|unblock|lock|unlock|deploy|hide|pause|resume|stop|restart|retry|activate
  |deactivate|reopen|cancel|mute|unmute|unfollow|install|uninstall|preview`
);
var ADD = phrases("add");
var TO_A_COLLECTION = phrases("to the/my? cart/basket/bag/wishlist/favorites/favourites");
var AT_HAND = phrases("the selected?|this|my|your");
var MARK = phrases("mark|flag");
var AS = phrases("as");
var AGAIN = phrases("again");
function entryName(words) {
  const entry = [
    ...readTarget(words)?.readings ?? [],
    ...SORT_NOUN.trailing(words) ? ofUnknownSort(words) : []
  ].find(({ kind, name, places, partial }) => name && !places && !partial && (kind === "row" || kind === "item"));
  return literal(ARTICLE.stripStart(words)) ?? entry?.name;
}
function cartButtons(words) {
  const name = entryName(TO_A_COLLECTION.trailing(ADD.leading(words)?.after ?? [])?.before ?? []);
  return name && !/^\d/.test(name) ? [{ name: `Add to ${words.at(-1)?.key}`, places: [{ relation: "near", name }] }] : [];
}
function entryButtons(verb, object) {
  const name = entryName(object);
  if (!name) return [];
  const noun = ARTICLE.stripStart(object).find(
    (token) => isLowerCase(token) && !/^(row|for)$/.test(token.key) && !name.includes(token.text)
  );
  const places = [{ relation: "in", kind: "row", name }];
  return [...noun ? [{ name: `${verb} ${noun.text}`, places }] : [], { name: verb, places }];
}
function countedButtons(verb, object) {
  const [position, ...noun] = ARTICLE.leading(object)?.after ?? [];
  const ordinal = ordinalOf(position);
  const isEntry = /^(row|item)$/.test(KIND.whole(noun) ?? "");
  return ordinal && isEntry ? [{ name: verb, places: [{ relation: "in", kind: "row", ordinal }] }] : [];
}
function describedButtons(verb, object) {
  const noun = AT_HAND.leading(object)?.after ?? [];
  if (noun.length === 0 || noun.length > 2 || !isPlainDescription(noun)) return [];
  const whole = { name: `${verb} ${textOf(noun)}`, kind: "button" };
  const isOfThePage = /^changes?$/.test(textOf(noun));
  if (/^cancel$/i.test(verb) && !isOfThePage) return [whole];
  const bare = { name: verb, kind: "button", ...!isOfThePage && { context: textOf(noun) } };
  return object[1]?.key === "selected" ? [bare] : [whole, bare];
}
function deedButtons(words) {
  const object = AGAIN.stripEnd(DEED.leading(words)?.after ?? []);
  const verb = textOf(words.slice(0, 1));
  const counted2 = countedButtons(verb, object);
  return counted2.length > 0 ? counted2 : [...describedButtons(verb, object), ...entryButtons(verb, object)];
}
function markingButtons(words) {
  const [{ before = [], after = [] } = {}] = AS.splits(MARK.leading(words)?.after ?? []);
  const entry = after.length === 1 ? readTarget(before)?.readings.findLast(({ name, places: places2 }) => name && !places2) : void 0;
  if (!entry) return [];
  const places = [
    { relation: "in", kind: "row", name: entry.name, ...entry.partial && { partial: true } }
  ];
  return [`Mark as ${textOf(after)}`, textOf(after)].map((name) => ({ name, kind: "button", places }));
}
var readDeed = (words) => {
  const buttons = [...deedButtons(words), ...cartButtons(words), ...markingButtons(words)];
  if (buttons.length === 0 || /^mark .* as (done|completed?)$/i.test(textOf(words))) return void 0;
  return [{ routine: "operate", target: { readings: [{ name: textOf(words), kind: "button" }, ...buttons] } }];
};

// src/language/keys.ts
var NAMED = lexicon({
  Enter: "enter|return",
  Escape: "escape|esc",
  Tab: "tab",
  Space: "space bar?|spacebar",
  Backspace: "backspace",
  ArrowUp: "arrowup|arrow up|up arrow",
  ArrowDown: "arrowdown|arrow down|down arrow",
  ArrowLeft: "arrowleft|arrow left|left arrow",
  ArrowRight: "arrowright|arrow right|right arrow",
  PageUp: "pageup|page up",
  PageDown: "pagedown|page down"
});
var ALSO_BUTTONS = lexicon({
  Delete: "delete|del",
  Home: "home",
  End: "end",
  Insert: "insert",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right"
});
var MODIFIER = lexicon({ ControlOrMeta: "ctrl|control|cmd|command|meta|\u2318", Shift: "shift", Alt: "alt|option" });
var SAYS_KEY = phrases("key|keys|on the keyboard|keyboard? shortcut");
var THE = phrases("the");
function keyNamed(name, isSurelyKey) {
  const words = tokenise(name) ?? [];
  if (/^f(?:[1-9]|1[0-2])$/i.test(name)) return name.toUpperCase();
  if (/^[!-~]$/.test(name)) return isSurelyKey || /[a-z/?]/i.test(name) ? name.toLowerCase() : void 0;
  return NAMED.whole(words) ?? (isSurelyKey ? ALSO_BUTTONS.whole(words) : void 0);
}
function readKey(phrase) {
  const words = THE.stripStart(phrase);
  const bare = SAYS_KEY.stripEnd(SAYS_KEY.stripStart(words));
  const parts = textOf(bare).split(/\s?[+-]\s?(?=.)/);
  const modifiers = parts.slice(0, -1).map((part) => MODIFIER.whole(tokenise(part) ?? []));
  if (modifiers.includes(void 0)) return void 0;
  const key = keyNamed(parts.at(-1) ?? "", modifiers.length > 0 || bare.length < words.length);
  return key && [...modifiers, key].join("+");
}

// src/language/pointing.ts
var FROM = phrases("from|in|inside|within|on|under");
var AS2 = phrases("as|for");
var ONTO = phrases("to|onto|into|on to?|over to?|and drop it on/onto/in/into");
var WHATEVER_IS_OPEN = phrases(
  "the? autocomplete/search? suggestions|the list of suggestions/options|the suggestion/suggestions/autocomplete list/dropdown|the autocomplete|the options"
);
var AREAS = ["row", "item", "table", "sidebar", "toolbar", "navigation", "header", "footer", "dialog"];
var CLICKED = ["tab", "button", "link", "icon", "row", "item", "image", "cell", "field", "menuitem"];
var EDGE = lexicon({
  top: "back? up? to the? very? top",
  bottom: "down? to the? very? bottom/end|all the way down",
  up: "up",
  down: "down"
});
var OF = phrases("of|in|on|inside");
var TO = phrases("down/up? to");
var THE_PAGE = phrases("the page/screen/window");
var INTO_VIEW = phrases("into view");
var MOST_PRESSES = 20;
var point = (action) => (words) => {
  const target = readTarget(words);
  const placed2 = RELATION.splits(words).slice(0, 1).flatMap(
    ({ before }) => narrowed({ readings: ofUnknownSort(before) }, readWhereabouts(words.slice(before.length))).readings
  );
  return target && [{ do: action, target: { readings: [...target.readings, ...ofUnknownSort(words), ...placed2] } }];
};
var click = (words) => {
  const from = FROM.splits(words).find(({ before }) => words[before.length]?.key === "from");
  const source = from && readTarget(from.after);
  return source && hasKind(source, "menu", "dropdown") ? choose(words) : point("click")(words);
};
function optionOf(words) {
  const readings = readTarget(words)?.readings ?? [];
  const option = readings.find(({ kind }) => kind === "option" || kind === "radio") ?? readings[0];
  const isPlain = option && !option.ordinal && !option.places && !readings.some(({ ordinal }) => ordinal);
  return isPlain && !(words[0]?.key.match(/^an?$/) && words.length > 1) ? option.name : void 0;
}
function chooseIn(option, from) {
  const isArea = hasKind(from, ...AREAS) || from.readings.some(({ kind, side }) => kind === "section" && side);
  if (isArea) return { do: "click", target: narrowed({ readings: [{ name: option }] }, inside(from)) };
  return { routine: "choose", option, from };
}
function chooseFrom(optionWords, source) {
  const option = optionOf(optionWords);
  if (!option) return void 0;
  if (WHATEVER_IS_OPEN.whole(source)) return [{ routine: "choose", option }];
  const from = readTarget(source);
  return from && [chooseIn(option, from)];
}
var choose = (words) => {
  const target = readTarget(words);
  if (target && hasKind(target, "checkbox")) return [{ do: "check", target }];
  const splits = [...FROM.splits(words), ...AS2.splits(words)];
  const likeliest = splits.find(({ after }) => ARTICLE.leading(after)) ?? splits[0];
  const head = likeliest ? readTarget(likeliest.before) : target;
  const isClicked = head && (hasKind(head, ...CLICKED) || head.readings.some(({ selector }) => selector));
  const isBeside = likeliest && (words[likeliest.before.length]?.key === "under" ? !KIND.trailing(words) : /^the (left|right|top|bottom)$/.test(textOf(likeliest.after)));
  const source = likeliest && readTarget(likeliest.after);
  const isUnderTitle = source && hasKind(source, ...AREAS) && head?.readings.some(({ places }) => places);
  if (isClicked || isBeside || isUnderTitle) return target && [{ do: "click", target }];
  if (likeliest) return chooseFrom(likeliest.before, likeliest.after);
  const option = optionOf(words);
  const described2 = ofUnknownSort(words).map(
    ({ name }) => ({ name, kind: "option", context: words.at(-1)?.key })
  );
  return option ? [{ routine: "choose", option, ...described2.length > 0 && { described: described2 } }] : void 0;
};
function keyPresses(words) {
  const last = words.at(-1)?.key;
  const times = last === "twice" ? 2 : last === "times" ? Number(numberOf(words.at(-2))) : 1;
  const key = readKey(words.slice(0, last === "twice" ? -1 : last === "times" ? -2 : void 0));
  return key && times >= 1 && times <= MOST_PRESSES ? Array(times).fill(key) : void 0;
}
var press = (words) => keyPresses(words)?.map((key) => ({ do: "press", key })) ?? firstOf(OF.splits(words), ({ before, after }) => {
  const target = readTarget(after);
  return target && keyPresses(before)?.map((key) => ({ do: "press", key, target }));
}) ?? (words.some((_, at) => at > 0 && readKey(words.slice(0, at))) && !literal(words) ? void 0 : click(words));
var drag = (words) => firstOf(ONTO.splits(words), ({ before, after }) => {
  const [target, onto] = [readTarget(before), readTarget(after)];
  const isPosition = /^the (top|bottom|left|right|end|start)\b/i.test(textOf(after));
  return target && onto && !isPosition ? [{ do: "drag", target, onto }] : void 0;
});
var scroll = (phrase) => {
  const words = THE_PAGE.stripStart(phrase);
  const edge2 = EDGE.leading(words);
  const area = edge2 && (OF.leading(edge2.after)?.after ?? edge2.after);
  if (edge2 && area && (area.length === 0 || THE_PAGE.whole(area))) return [{ do: "scroll", to: edge2.meaning }];
  const destination = INTO_VIEW.trailing(words)?.before ?? (edge2 && OF.leading(edge2.after) ? void 0 : TO.leading(words)?.after);
  if (destination) return point("scrollTo")(destination);
  const named = edge2 && OF.leading(edge2.after) ? { meaning: edge2.meaning, before: edge2.after.slice(1) } : EDGE.trailing(words);
  const target = named && readTarget(named.before);
  return target && [{ do: "scroll", to: named.meaning, target }];
};
var SWITCHED = lexicon({ check: "on", uncheck: "off" });
var turn = (words) => {
  const way = SWITCHED.leading(words) ?? SWITCHED.trailing(words);
  return way && point(way.meaning)([...way.before, ...way.after]);
};

// src/language/navigating.ts
var ADDRESS = /^(?:https?:\/\/|\.{0,2}\/|\{\{[\w.-]+\}\}(?:$|[/?#]))\S*$/i;
var ADDRESS_NOUN = phrases("the? url/address/page/path/site at?|the app/application/homepage at");
var AT = phrases("page/screen/app/site/homepage at/on/:");
var PAGE_NOUN = phrases("page|screen|view");
var THEN_INTO = phrases(">|\u2192|->|\u203A");
var LIST_OF = phrases("the full/whole? list/overview of all? the?");
var FOR_EDITING = phrases("for editing");
var EDIT = { type: "word", text: "edit", key: "edit", start: 0, end: 0 };
var PAGERS = ["pagination", "paginator", "pager"];
var THE2 = phrases("the");
var TAB = phrases("browser? tab/window|popup/pop-up window/tab?");
var NEWEST = phrases("new|newest|latest|newly? opened");
var PREVIOUS = phrases("previous");
var FIRST = phrases("original|main");
var JUST_OPENED = phrases("that/which has/was? just? opened/opens");
var TITLED = phrases("titled|with the? title");
var SECONDS = /^(\d+(?:\.\d+)?) ?(ms|milliseconds?|s|secs?|seconds?|minutes?)$/;
function addressOf(words) {
  const [token, ...rest] = PAGE_NOUN.stripEnd(THE2.stripStart(ADDRESS_NOUN.stripStart(words)));
  const text = token?.text.replace(/^<(.*)>$/, "$1");
  return text && rest.length === 0 && ADDRESS.test(text) ? text : void 0;
}
var openAddress = (words) => {
  const described2 = AT.splits(words)[0];
  const isDescribed = described2 && described2.before.length <= 3 && words[0]?.key === "the";
  const url = addressOf(words) ?? (isDescribed ? addressOf(described2.after) : void 0);
  return url ? [{ do: "open", url }] : void 0;
};
var HOME = phrases("the? home/front/start/main page/screen|the? homepage");
var OF_THE_APP = phrases("of the app/application/site/website/wiki/shop/store");
var goHome = (words) => HOME.whole(OF_THE_APP.stripEnd(words)) && !words.some(isCapitalised) ? [{ routine: "goHome" }] : void 0;
var open = (words) => {
  const address = openAddress(words);
  if (address || words.some(({ text }) => /^(?:https?:)?\/.|\}\}\//.test(text))) return address;
  const edited = FOR_EDITING.trailing(words)?.before;
  if (edited) return readDeed([EDIT, ...edited]);
  const trail = THEN_INTO.splits(words)[0];
  if (trail) return allOf([trail.before, trail.after], open)?.flat();
  const [, number] = /^page (\d+)$/.exec(textOf(words)) ?? [];
  if (number)
    return [
      {
        do: "click",
        target: { readings: [{ name: `page ${number}` }, ...PAGERS.map((context) => ({ name: number, context }))] }
      }
    ];
  const listed2 = LIST_OF.leading(words)?.after;
  if (listed2?.length === 1)
    return [
      {
        do: "click",
        target: {
          readings: [textOf(listed2), `all ${textOf(listed2)}`].map((name) => ({ name, kind: "link" }))
        }
      }
    ];
  const page = PAGE_NOUN.trailing(words)?.before;
  const [whole, short] = [readTarget(words), page && readTarget(page)];
  if (page && whole && short && !quoted(THE2.stripStart(page)))
    return [{ do: "click", target: { readings: [...whole.readings, ...short.readings] } }];
  return click(words);
};
function browserTab(phrase) {
  const words = THE2.stripStart(phrase);
  const after = TAB.leading(words)?.after;
  if (after && (JUST_OPENED.whole(after) || after.length === 0 && words[0]?.key.startsWith("pop"))) return "newest";
  if (after)
    return literal(TITLED.leading(after)?.after ?? []) ?? (after.length === 1 ? numberOf(after[0]) : void 0);
  const which = TAB.trailing(words)?.before;
  if (!which) return void 0;
  if (NEWEST.whole(which) && which[0]?.text === which[0]?.key) return "newest";
  if (PREVIOUS.whole(which)) return "previous";
  if (FIRST.whole(which) && which[0]?.text === which[0]?.key) return "1";
  const ordinal = which.length === 1 ? ordinalOf(which[0]) : void 0;
  if (ordinal) return ordinal < 0 ? "newest" : String(ordinal);
  return words.length - which.length > 1 || words.at(-1)?.key === "window" ? quoted(which) : void 0;
}
var switchTo = (words) => {
  const to = browserTab(words);
  return to ? [{ do: "switchTab", to }] : open(words);
};
var pause = (words) => {
  const amount = words[0]?.key === "a" ? "1" : numberOf(words[0]) ?? words[0]?.key;
  const [, number, unit = ""] = SECONDS.exec([amount, ...words.slice(1).map(({ key }) => key || '"')].join(" ")) ?? [];
  const scale = unit.startsWith("min") ? 60 : unit.startsWith("m") ? 1e-3 : 1;
  return number ? [{ do: "pause", seconds: Number(number) * scale }] : void 0;
};
var just = (intent) => (words) => words.length === 0 ? [{ ...intent }] : void 0;

// src/language/storing.ts
var STORE_VERBS = "store|remember|save|note down?|capture|record|keep|extract|read|grab|copy|get";
var SURELY_STORES = phrases("store|remember|capture|extract|note down?");
var AS3 = phrases("as/in/into the/a? variable?|and store/save/remember it as");
var JSON_PATH = /^\$(?:[.[]\S*)?$/;
var SOURCE = lexicon({ url: "the? current? page? url|the current/page address", title: "the? current? page title" });
var TEXT_OF = phrases("the? text/value/contents/content of/in/from");
var SAVED_BY_APP = phrases("page|search|filter|view|report|template|copy|image|form|changes");
var SHOWN = phrases("shown|displayed");
var FROM_RESPONSE = phrases("from/of/in the response body?");
function storedName(words, isSure) {
  const text = words.length === 1 ? words[0]?.text ?? "" : "";
  const variable = /^\{\{([\w.-]+)\}\}$/.exec(text)?.[1];
  return variable ?? (isSure && /^[\w.-]+$/.test(text) && (quoted(words) || !/^(it|is|well)$/.test(text)) ? text : void 0);
}
var store = (isSure) => (words) => firstOf(AS3.splits(words).reverse(), ({ before, after }) => {
  const [path, ...rest] = FROM_RESPONSE.stripEnd(before);
  const isPath = path && rest.length === 0 && JSON_PATH.test(path.text);
  const from = SOURCE.whole(before);
  const isAs = words[before.length]?.key !== "in" && words[before.length]?.key !== "into";
  const as = storedName(after, (isSure || Boolean(isPath || from)) && (isAs || words.at(-2)?.key === "variable"));
  if (!as) return void 0;
  if (isPath) return [{ do: "store", as, from: "response", path: path.text }];
  if (from) return [{ do: "store", as, from }];
  const isAppWork = !isSure && (!isAs || DATA_NOUN.trailing(before) || SAVED_BY_APP.trailing(before));
  if (isAppWork || before.some(({ text }) => text === "and")) return void 0;
  const target = readTarget(TEXT_OF.stripStart(before).filter((token) => !SHOWN.whole([token])));
  return target && [{ do: "remember", as, target }];
});

// src/language/facts.ts
var SUBJECT = lexicon({
  url: "the? current? page/browser? url|the? current? url? path|the address bar|the current/page/browser address",
  address: "the address",
  title: "the? page/document/tab/browser/window/page's title|the? browser tab title?|the title of the page/tab",
  bareTitle: "the? title",
  status: "the? response/http status code?|the? status code|the response code",
  response: "the? api? response body?",
  download: "a/the file/download"
});
var MATCHES = {
  is: "is",
  equals: "is",
  shows: "contains",
  contains: "contains",
  has: "contains",
  starts: "starts",
  ends: "ends"
};
var STORED = phrases("the? stored value/variable?|the? variable");
var IN_RESPONSE = phrases("the? response body/field?|in/of the response");
var VISITOR = phrases("i|we|you|the? user/browser/page");
var AT_ADDRESS = phrases("on|at|back on/at|redirected/taken/sent/returned back? to");
var DOWNLOADED = phrases("downloaded");
var EXACTLY = phrases("exactly");
var FILE = phrases("the|a|file|named|called");
function subjectOf(subject) {
  const stored = STORED.leading(subject);
  const name = stored ? storedName(stored.after, true) : void 0;
  if (name) return { check: "stored", name };
  const [path, ...rest] = IN_RESPONSE.stripEnd(IN_RESPONSE.stripStart(subject));
  return path && rest.length === 0 && JSON_PATH.test(path.text) ? { check: "response", path: path.text } : void 0;
}
function matched({ subject, verb, polarity, rest }) {
  const words = EXACTLY.stripStart(rest);
  const about = SUBJECT.whole(subject);
  const match = MATCHES[verb];
  const value = literal(words) ?? (match !== "is" || verb === "equals" ? loneWord(words) : void 0) ?? /^(?:true|false|null)$/.exec(textOf(words))?.[0];
  if (!match || value === void 0) return void 0;
  const claim = { match, value, ...polarity.not && { not: true } };
  if (about === "url" || about === "address" && /[/=?]/.test(value)) return { check: "url", ...claim };
  if (about === "title" || about === "bareTitle" && verb === "contains" && subject.at(-1)?.text === "title")
    return { check: "title", ...claim };
  if (about === "status" || about === "response" && match === "is" && /^[1-5]\d\d$/.test(value))
    return match === "is" && !polarity.not ? { check: "status", status: value } : void 0;
  if (about === "response") return { check: "response", ...claim };
  const variable = subject.length === 1 && /^(equals|starts|ends|is)$/.test(verb) ? storedName(subject, false) : void 0;
  const other = subjectOf(subject) ?? (variable && verb !== "is" ? { check: "stored", name: variable } : void 0);
  return other && { ...other, ...claim };
}
var isFact = (subject) => /^(url|title|status|response)$/.test(SUBJECT.whole(subject) ?? "") || subjectOf(subject) !== void 0;
function readFact(predicate) {
  const { subject, verb, polarity, rest } = predicate;
  const at = verb === "is" && (subject.length === 0 || VISITOR.whole(subject)) ? AT_ADDRESS.leading(rest) : void 0;
  const address = at && addressOf(at.after);
  if (address) return { check: "url", match: "is", value: address, ...polarity.not && { not: true } };
  if (verb !== "is" || !DOWNLOADED.whole(rest)) return matched(predicate);
  if (polarity.not) return void 0;
  if (SUBJECT.whole(subject) === "download") return { check: "downloaded" };
  const name = literal(FILE.stripEnd(FILE.stripStart(subject)));
  return name?.includes(".") ? { check: "downloaded", name } : void 0;
}

// src/language/lists.ts
var SEPARATOR = lexicon({
  comma: ",",
  and: ",? and|as well as|,? along with",
  or: ",? or/nor",
  except: ",? but/and not/no|, not"
});
var BOTH = phrases("both");
var NONE = phrases("no|neither");
function readList(phrase, isNegated) {
  const none = phrase.length > 1 && !/^No$/.test(phrase[0]?.start ? phrase[0].text : "") ? NONE.leading(phrase) : void 0;
  const words = none?.after ?? BOTH.stripStart(phrase);
  const all = SEPARATOR.splits(words);
  const isList = all.some(({ meaning, after }) => meaning !== "comma" || after[0]?.type === "quote");
  const items = [];
  let isExcluded = Boolean(none);
  let start = 0;
  for (const { before, meaning, after } of isList ? all : []) {
    items.push({ words: words.slice(start, before.length), isExcluded });
    if (meaning === "or" && !isNegated && !isExcluded) return void 0;
    if (meaning === "and" && isExcluded) return void 0;
    isExcluded ||= meaning === "except";
    start = words.length - after.length;
  }
  items.push({ words: words.slice(start), isExcluded });
  return isNegated && isExcluded ? void 0 : items;
}
function sharingNoun(items) {
  const last = items?.at(-1)?.words ?? [];
  const noun = singular(last).slice(-1);
  if (numberOf(last[0])) return items;
  if (!items || items.length < 2 || last.length < 2 || KIND.trailing(last) || !KIND.whole(noun)) return items;
  return items.map((item) => ({
    ...item,
    words: [...item.words === last ? last.slice(0, -1) : item.words, ...noun]
  }));
}

// src/language/orders.ts
var PRECEDENCE = lexicon({ before: "before|above|ahead of|followed by", after: "after|below" });
var IN_ORDER = phrases(",? in that/this order|,? in order");
var entryOf = (words) => shownText(words) ?? loneWord(words);
function orderOf(entries, wheres) {
  const texts = allOf(entries, entryOf);
  if (!texts || texts.length < 2 || wheres.length === 0) return void 0;
  return [{ check: "order", texts, ...!isWholePage(wheres) && { target: areaOf(wheres) } }];
}
function readSequence(words, wheres) {
  const list = IN_ORDER.trailing(words)?.before;
  const items = list && readList(list, false);
  return items?.every(({ isExcluded }) => !isExcluded) ? orderOf(
    items.map((item) => item.words),
    wheres
  ) : void 0;
}
function readOrder(subject, rest) {
  const precedence = PRECEDENCE.leading(rest);
  if (!precedence) return IN_ORDER.whole(rest) ? readSequence([...subject, ...rest], [{}]) : void 0;
  const { meaning, after } = precedence;
  return firstOf(
    [after, ...RELATION.splits(after).map(({ before }) => before)],
    (other) => orderOf(meaning === "before" ? [subject, other] : [other, subject], readWhereabouts(after.slice(other.length)))
  );
}
var speaksOfOrder = (rest) => PRECEDENCE.leading(rest) !== void 0;

// src/language/predicates.ts
var HELPER = new Lexicon([
  ["is|are|am|be|was|were|been|become|becomes|remain|remains|stay|stays|gets|has/have been/become", "be"],
  ["isn't|aren't|wasn't|weren't|hasn't/haven't been|has/have not been", "be not"],
  ["should|must|shall|will|does|do|can|to|ought/needs to|is expected to", "modal"],
  ["not|never", "not"],
  [NEGATIONS.filter((word) => /n't|cannot/.test(word)).join("|"), "modal not"],
  ["no longer", "no longer"],
  ["now|still|also|again|all|both|then|eventually|briefly|finally|already|currently|immediately", "adverb"]
]);
var VERB = lexicon({
  shows: "show|shows|showing|display|displays|displaying|say|says|read|reads|state|states",
  contains: "contain|contains|include|includes|mention|mentions|list|lists|hold|holds",
  has: "has|have",
  equals: "equal/equals to?|set to|filled/prefilled/pre-filled/populated in? with|has/have the/a? value of?|changes/change/changed/updates/update/updated to|has changed to|reach/reaches|stand/stands at",
  starts: "start/starts/begin/begins with|begin|begins",
  ends: "end/ends with/in",
  sees: "see|sees|able to see",
  appears: "appear|appears|exist|exists|show/shows/pop/pops/come/comes up|come/comes back|has/have appeared|visible|shown|displayed|present|listed",
  absent: `${ABSENCES.join("|")}|nowhere|appear/appears nowhere`,
  departs: `${DEPARTURES.join("|")}|has/have gone/disappeared/vanished|go/goes away`,
  opens: "open|opens|opened|has opened",
  closes: "close|closes|closed|has closed|dismissed"
});
var ENDS_IN_S = /s$|^(?:has|have)$/;
var SPEAKER = phrases("i|we|you|they");
var AFTERTHOUGHT = phrases("again|already|now|too|as well|instead|briefly|yet");
var ANY_MORE = phrases("anymore|any more/longer");
function predicateAt(words, at) {
  const helpers = [];
  let rest = words.slice(at);
  for (let found2 = HELPER.leading(rest); found2 && (helpers.length === 0 || !isName(rest)); found2 = HELPER.leading(rest)) {
    helpers.push(found2.meaning);
    rest = found2.after;
  }
  const subject = words.slice(0, at);
  const isCopula = helpers.some((helper) => helper.startsWith("be"));
  const negations = helpers.filter((helper) => helper.includes("no")).length;
  const found = isName(rest) ? void 0 : VERB.leading(rest);
  const isHelped = helpers.some((helper) => helper !== "adverb");
  const agrees = isHelped || ENDS_IN_S.test(rest[0]?.key ?? "") || isPlural(subject) && rest[0]?.key !== "list";
  const verb = found && agrees ? found : void 0;
  if (!(verb || isCopula) || negations > 1) return void 0;
  const polarity = negations ? { not: true } : {};
  if (helpers.includes("no longer")) polarity.eventually = true;
  const isOfSeveral = words.slice(at, words.length - rest.length).some(({ key }) => /^(are|aren't|both|all)$/.test(key));
  return { subject, verb: verb?.meaning ?? "is", polarity, rest: verb?.after ?? rest, isOfSeveral };
}
var isName = (words) => isCapitalised(words[0]);
var isPlural = (subject) => Boolean(SPEAKER.whole(subject)) || subject.some(({ key }) => key === "and") || /[^s]s$/.test(subject.at(-1)?.key ?? "");
function calmed(words) {
  const grammar = words.filter((_, at) => HELPER.at(words, at) ?? VERB.at(words, at));
  const isShouted = grammar.length > 0 && words.every((token) => token.type !== "word" || !new RegExp("^\\p{Ll}", "u").test(token.text));
  const hasCopula = grammar.some(({ key }) => /^(is|are|should|shows|contains)$/.test(key));
  return isShouted && hasCopula ? words.map((token) => grammar.includes(token) ? { ...token, text: token.key } : token) : words;
}
function readPredicate(phrase) {
  const lasting = ANY_MORE.trailing(phrase);
  const words = calmed(lasting?.before ?? phrase);
  for (let at = 0; at < words.length; at++) {
    const isCandidate = !/^(that|which|of|the)$/.test(words[at - 1]?.key ?? "") && (at === 0 || !isCapitalised(words[at])) && (HELPER.at(words, at) ?? VERB.at(words, at));
    const predicate = isCandidate ? predicateAt(words, at) : void 0;
    if (!predicate) continue;
    if (lasting && predicate.polarity.not) predicate.polarity.eventually = true;
    return {
      ...predicate,
      rest: isCapitalised(predicate.rest.at(-1)) ? predicate.rest : AFTERTHOUGHT.stripEnd(predicate.rest)
    };
  }
  return void 0;
}

// src/language/attributes.ts
var DETERMINER = phrases("the|a|an|its|his|her|their");
var AS_ITS = phrases("as the/its/his/her/their");
var LINK = phrases("of|:|set to");
var LONGEST_LABEL = 2;
var NO_NOUN = new RegExp("^(?:\\p{Ll}{2,}(?:[^siu]s|[^e]ed|ly)|should|be|is|now|with|without|and|earlier|already)$", "u");
var isLabel = (words) => words.length > 0 && words.length <= LONGEST_LABEL && words.every(({ text, type: type2 }) => type2 === "word" && /^[\p{L}_-]+$/u.test(text)) && !words.some(({ text }) => NO_NOUN.test(text)) && ![KIND, TEXT_NOUN].some((nouns) => nouns.trailing(words)) && isPlainDescription(words);
function attributeIn(phrase, isPlaced) {
  const [as] = AS_ITS.splits(phrase);
  if (as) return { label: as.after, value: as.before };
  const words = DETERMINER.leading(phrase)?.after ?? phrase;
  const [link] = LINK.splits(words);
  if (link) return { label: link.before, value: link.after };
  const start = words.findIndex((token) => !isLowerCase(token));
  if (start > 1 && words === phrase) return void 0;
  if (start > 0) return { label: words.slice(0, start), value: words.slice(start) };
  if (words.length < 2 || !(isPlaced || words.length === 2 && TAKES_A_WORD.leading(words))) return void 0;
  if (start < 0)
    return words === phrase || NO_NOUN.test(textOf(words.slice(-1))) ? void 0 : { label: words.slice(0, -1), value: words.slice(-1) };
  const isAdjective = words.length === 2 && isCapitalised(words[0]) && isLowerCase(words[1]) && TAKES_A_WORD.trailing(words);
  return isAdjective ? { label: words.slice(1), value: words.slice(0, 1) } : void 0;
}
function readAttribute(words, wheres) {
  const { label = [], value = [] } = attributeIn(words, !isWholePage(wheres)) ?? {};
  const written = literal(value);
  const text = written ?? measure(value) ?? loneWord(value);
  if (!text || !isLabel(label)) return void 0;
  const target = narrowed({ readings: [{ name: textOf(label) }] }, wheres);
  return { check: "value", target, value: text, ...!written && { guess: "phrase" } };
}

// src/language/typing.ts
var INTO = phrases("into|in to?|inside|under|as|for|on|to");
var WITH = phrases("with|to|as|:|=");
var KEY_BY_KEY = phrases(
  ",? key by key|,? character by character|,? letter by letter|,? one key/character/letter at a time|slowly|with key events"
);
var CONTENTS_OF = phrases("the text/contents/content/value of/in/from");
var FILE_NOUN = phrases("the|a|file|files|image|photo|document");
var UPLOAD_TO = phrases("to|into|in|as|using|with|via|through|for");
var AND = phrases("and|,|, and");
var SEARCH_IN = phrases("in|using|with|from");
var THE_SEARCH = phrases("the/my search");
var FOR = phrases("for");
var ON_OFF = lexicon({ check: "on|checked|enabled", uncheck: "off|unchecked|disabled" });
var PURPOSES = [
  [/^user ?name$/i, "username"],
  [/^password$/i, "password"],
  [/^search(?: bar)?$/i, "search"]
];
function withPurpose(target) {
  const byPurpose = target.readings.flatMap(({ name = "", kind, ...rest }) => {
    const purpose = kind && kind !== "field" ? void 0 : PURPOSES.find(([names]) => names.test(name))?.[1];
    return purpose ? [{ purpose, ...rest }] : [];
  });
  return { readings: [...target.readings, ...byPurpose.slice(0, 1)] };
}
function readField(words) {
  const target = readTarget(words);
  if (target?.readings.every(({ kind }) => kind === "dialog"))
    return narrowed({ readings: [{ kind: "field" }] }, inside(target));
  return target && (words.some(isQuoted) ? target : withPurpose(target));
}
function setTo(field, valueWords) {
  const [value, target] = [typedValue(valueWords), readField(field)];
  if (value === void 0 || !target) return void 0;
  const echoes = !literal(valueWords) && field.some(({ key }) => key === value);
  return echoes ? void 0 : [{ routine: "set", value, target }];
}
var isMarkedOff = (words) => quoted(words) !== void 0 || /^\{\{[^{}]+\}\}$/.test(textOf(words));
function fieldThenValue(words) {
  const [field, value] = [words.slice(0, -1), words.slice(-1)];
  const isValue = isMarkedOff(value) || value.every(isIdentifier) || field[0]?.key === "the" && field.length > 1 && !field.some(isCapitalised) && value.every(isCapitalised);
  const isField2 = field.every((token) => token.type === "word" && !isIdentifier(token)) && !RELATION.occursIn(field);
  return isValue && isField2 && ARTICLE.stripStart(field).length <= 2 ? setTo(field, value) : void 0;
}
function valueThenField({ before, after }) {
  const isDescribed = ARTICLE.leading(before) && before.length <= 4 && isMarkedOff(before.slice(-1)) && !before.slice(0, -1).some(isQuoted) && !RELATION.occursIn(before);
  return setTo(after, isDescribed && before[0]?.key === "the" ? before.slice(-1) : before);
}
var fieldWithValue = (words) => firstOf(WITH.splits(words), ({ before, after }) => setTo(before, after));
var typeAtOnce = (words) => {
  const bare = isMarkedOff(words) || words.length === 1 && words.every(isIdentifier) ? literal(words) : void 0;
  if (bare !== void 0) return [{ routine: "set", value: bare }];
  return firstOf(INTO.splits(words), valueThenField) ?? fieldThenValue(words);
};
var typeKeys = (words) => typeAtOnce(words)?.map((intent) => {
  const { value, target } = intent;
  return { do: "fill", target: target ?? { readings: [{ purpose: "focused" }] }, value, everyKey: true };
});
var type = (words) => {
  const manner = KEY_BY_KEY.trailing(words) ?? KEY_BY_KEY.splits(words)[0];
  if (manner) return typeKeys([...manner.before, ...manner.after]);
  const isValueLast = ARTICLE.leading(words) && !words.slice(0, -1).some(isQuoted);
  return (isValueLast ? fieldWithValue(words) : void 0) ?? typeAtOnce(words);
};
var fill = (words) => {
  const hasWith = words.some(({ key }) => key === "with" || key === ":");
  return hasWith ? fieldWithValue(words) : isMarkedOff(words) ? void 0 : type(words);
};
var replaceText = (words) => {
  const value = typedValue(words);
  return value === void 0 ? void 0 : [{ routine: "set", value, target: { readings: [{ kind: "editor" }] } }];
};
var set = (phrase) => {
  const words = CONTENTS_OF.stripStart(phrase).filter(
    ({ text }, at, all) => text !== "back" || all[at + 1]?.key !== "to"
  );
  return firstOf(WITH.splits(words).reverse(), ({ before, after }) => {
    const state = ON_OFF.whole(after);
    const target = state && readTarget(before);
    return target && hasKind(target, "checkbox") ? [{ do: state, target }] : setTo(before, after);
  });
};
var clear = (words) => {
  if (THE_SEARCH.whole(words))
    return [
      {
        routine: "operate",
        target: { readings: ["Clear search", "Reset search"].map((name) => ({ name, kind: "button" })) }
      }
    ];
  const target = readField(CONTENTS_OF.stripStart(words));
  if (target && hasKind(target, "checkbox")) return [{ do: "uncheck", target }];
  const isField2 = target && (hasKind(target, "field", "editor") || literal(words) || target.readings.some(({ purpose }) => purpose));
  return isField2 ? [{ do: "fill", target, value: "" }] : void 0;
};
function filesOf(words) {
  const names = words.filter((token) => !AND.whole([token]) && !FILE_NOUN.whole([token]));
  const isFile = (name) => isQuoted(name) || /\.\w+$|\}\}$/.test(name.key);
  return names.length > 0 && names.every(isFile) ? names.map(({ text }) => text) : void 0;
}
var upload = (words) => {
  const split = UPLOAD_TO.splits(words)[0];
  const files = filesOf(split?.before ?? words);
  if (!split) return files && [{ do: "upload", files }];
  const target = readTarget(split.after);
  return files && target && [{ do: "upload", files, target }];
};
function searchIn(query, field) {
  const [text, target] = [typedValue(query), readField(field)];
  if (text && WHOLE_PAGE.whole(field)) return [{ routine: "search", text }];
  return text && target ? [{ routine: "search", text, target }] : void 0;
}
var search = (phrase) => {
  const words = FOR.leading(phrase)?.after ?? (isMarkedOff(phrase.slice(0, 1)) ? phrase : void 0);
  if (!words) return firstOf(FOR.splits(phrase), ({ before, after }) => searchIn(after, before));
  const text = typedValue(words);
  if (text) return [{ routine: "search", text }];
  return firstOf(SEARCH_IN.splits(words), ({ before, after }) => searchIn(before, after));
};

// src/language/sightings.ts
var SAYING = phrases(
  "saying|reading|stating|containing|mentioning|that/which mentions|that/which says/reads/contains|with the? text/message|named|called|titled|:|,"
);
var TONE = phrases("success|error|warning|confirmation|info");
var BADGE = phrases("label|badge|tag|status|chip");
var GOES_ON = phrases("with|containing|showing|saying|for");
var ANYWHERE2 = phrases("anywhere|somewhere");
function textCheck(text, { wheres, polarity }) {
  return { check: "text", text, ...!isWholePage(wheres) && { target: areaOf(wheres) }, ...polarity };
}
function introduced(words, nouns, read) {
  const first = nouns.leading(words);
  const last = nouns.trailing(words);
  const after = first && (!isCapitalised(words[0]) || words.some(isQuoted)) ? read(SAYING.stripStart(first.after)) : void 0;
  if (after) return { text: after, noun: first?.meaning };
  const before = last && (isQuoted(words[0]) || !isCapitalised(words.at(-1)) && words.slice(0, 1).every(isIdentifier)) ? read(last.before) : void 0;
  return before ? { text: before, noun: last?.meaning } : void 0;
}
function described(words) {
  const [noun, last] = [words.slice(0, -1), words.at(-1)];
  const isNoun = noun.length > 0 && noun.length <= 2 && noun.every(isLowerCase) && !KIND.occursIn(noun) && !RELATION.occursIn(noun) && !VAGUE.occursIn(noun);
  const isParticular = last && (isQuoted(last) ? last.text.split(" ").length > 3 : new RegExp("^\\p{Lu}+-?\\d{2,}$|^\\d+-\\d+-\\d{3,}$|^\\d{6,}$", "u").test(last.text));
  return isNoun && isParticular ? last.text : void 0;
}
function namedText(words, sighting) {
  const plain = introduced(words, TEXT_NOUN, literal) ?? introduced(words, DATA_NOUN, literal) ?? introduced(words, BADGE, (rest) => literal(rest) ?? loneWord(rest));
  const label = words[0]?.key === "status" || DATA_NOUN.leading(words) ? words[0]?.key : void 0;
  const isInEntry = sighting.wheres.some(
    ({ places: [place] = [] }) => place?.name && /^(row|item|)$/.test(place.kind ?? "")
  );
  if (plain && label && isInEntry) {
    const readings = [
      ...narrowed({ readings: [{ name: label }] }, sighting.wheres).readings,
      ...areaOf(sighting.wheres).readings
    ];
    return { check: "text", text: plain.text, target: { readings }, ...sighting.polarity };
  }
  if (plain) return textCheck(plain.text, sighting);
  const told = described(words);
  if (told) return textCheck(told, sighting);
  const inKind = introduced(TONE.stripStart(words), KIND, literal);
  if (inKind?.noun === "item") return textCheck(inKind.text, sighting);
  if (inKind?.noun !== "notice") return void 0;
  const target = narrowed({ readings: [{ kind: "notice" }] }, sighting.wheres);
  return { check: "text", text: inKind.text, target, ...sighting.polarity };
}
function isSurelyNamed({ name, kind, selector, partial }, words, { not: not2 }) {
  if (selector) return true;
  if (!kind || partial) return false;
  if (name === void 0) return kind !== "item";
  const isWrittenOut2 = words.some(
    (token) => name.startsWith(token.text) && (isQuoted(token) || isIdentifier(token) || isCapitalised(token) && token.start > 0)
  );
  return isWrittenOut2 || !not2 && (isControl(kind) || /^(section|form|dialog|list|table|menu|sidebar)$/.test(kind));
}
function visibleThing(words, { wheres, polarity }) {
  if (!isWholePage(wheres) && sortThenName(words).length > 0) return void 0;
  const readings = readThing(words, true).filter((query) => isSurelyNamed(query, words, polarity));
  if (readings.length === 0 || !words.some(isQuoted) && RELATION.splits(words).some(({ after }) => ARTICLE.leading(after)))
    return void 0;
  const thing = words.some(isQuoted) || !readings[0]?.kind ? { readings } : withPurpose({ readings });
  return { check: "visible", target: narrowed(thing, wheres), ...polarity };
}
function sightingOf(phrase, sighting) {
  if (sighting.polarity.not && sighting.wheres.some(({ side }) => side) && !KIND.occursIn(phrase)) return void 0;
  const amount = readAmount(phrase);
  const count = amount && countOf(amount.rest, amount.amount, sighting.wheres);
  if (count && sighting.polarity.not) return void 0;
  if (count && sighting.mayQuoteCount)
    return measure(phrase) ? { ...textCheck(textOf(phrase), sighting), guess: "name" } : void 0;
  if (count) return count;
  const isTitle = phrase[0]?.text === "The" && literal(phrase) !== void 0;
  const words = phrase.length > 1 && !isTitle ? ARTICLE.stripStart(phrase) : phrase;
  if (words.some(isSelector)) return visibleThing(words, sighting);
  const mayBeText = words === phrase || words.some((token) => isQuoted(token) || isIdentifier(token));
  const text = mayBeText ? shownText(words) ?? (sighting.isListed ? loneWord(words) : void 0) : void 0;
  const mayBeLabelled = words !== phrase && words.length > 1 && !words.some(isQuoted) && !words.slice(0, 1).some(isIdentifier);
  if (text && mayBeLabelled)
    return sighting.polarity.not ? void 0 : { ...textCheck(text, sighting), guess: "phrase" };
  if (text) return textCheck(text, sighting);
  if (sighting.isListed && phrase.length === 1 && KIND.whole(phrase)) return void 0;
  const attribute = () => sighting.polarity.not || sighting.isSubject ? void 0 : readAttribute(phrase, sighting.wheres);
  const mayBeCaption = words === phrase && isCapitalised(words[0]) && DATA_NOUN.trailing(words) && !words.some(isQuoted);
  if (mayBeCaption) return void 0;
  return namedText(words, sighting) ?? visibleThing(words, sighting) ?? attribute();
}
var joined = (inner, outer) => narrowed({ readings: inner }, outer).readings;
function listed(words, sighting) {
  const none = readAmount(words);
  const noneAtAll = none?.amount.count === "0" && words.at(-1)?.key.endsWith("s") ? sightingOf(words, { ...sighting, mayQuoteCount: false }) : void 0;
  if (noneAtAll) return [noneAtAll];
  const items = sharingNoun(readList(words, Boolean(sighting.polarity.not)));
  if (items?.slice(0, -1).some((item) => GOES_ON.occursIn(item.words))) return void 0;
  const isListed = sighting.isListed || items && items.length > 1 && items.some((item) => item.words.length === 1 && literal(item.words));
  return items && allOf(
    items,
    (item) => sightingOf(item.words, {
      ...sighting,
      isListed: Boolean(isListed),
      ...item.isExcluded && { polarity: { not: true } }
    })
  );
}
function readSightings(phrase, sighting) {
  const words = ANYWHERE2.stripEnd(phrase);
  return listed(words, sighting) ?? firstOf(RELATION.splits(words), ({ before }) => {
    const tail = words.slice(before.length);
    if (!isWholePage(sighting.wheres) && before.some(({ key }) => key === "and")) return void 0;
    const isPlace = before.some(isQuoted) || tail.some(isQuoted) || ARTICLE.occursIn(tail) || WHOLE_PAGE.whole(tail.slice(1)) || tail[0]?.key === "for" && measure(before) !== void 0 || /^(under|next|beside)$/.test(tail[0]?.key ?? "");
    const wheres = isPlace && !tail.some(({ key }) => /^(and|but|or|,)$/.test(key)) ? readWhereabouts(tail) : [];
    if (wheres.length === 0) return void 0;
    const isListed = sighting.isListed || holdsEntries(wheres);
    return listed(ANYWHERE2.stripEnd(before), { ...sighting, isListed, wheres: joined(wheres, sighting.wheres) });
  });
}
var holdsEntries = (wheres) => wheres.some(({ places }) => /^(list|table|row|results)$/.test(places?.[0]?.kind ?? places?.[0]?.name ?? ""));

// src/language/properties.ts
var STATE = new Lexicon([
  ["checked|ticked|turned/switched/toggled on", ["checked", true]],
  ["unchecked|unticked|turned/switched/toggled off", ["checked", false]],
  ["enabled|clickable", ["enabled", true]],
  ["disabled|greyed/grayed out", ["enabled", false]],
  ["selected|active|chosen", ["selected", true]],
  ["unselected|deselected", ["selected", false]],
  ["focused|focussed|in focus", ["focused", true]],
  ["expanded", ["expanded", true]],
  ["collapsed", ["expanded", false]],
  ["empty|blank|cleared", ["empty", true]],
  ["required|mandatory", ["required", true]],
  ["optional", ["required", false]],
  ["readonly|read-only|read only", ["readonly", true]]
]);
var NUMBER_OF = phrases("the? number/count of");
var VALUE_OF = phrases("the value/text of/in");
var VALUE_NOUN2 = phrases("value|text");
var EXACTLY2 = phrases("exactly|just");
var not = (isNegated) => isNegated ? { not: true } : {};
function withPlaces(words) {
  const cuts = RELATION.splits(words).map(({ before }) => ({
    head: before,
    wheres: readWhereabouts(words.slice(before.length))
  }));
  return [
    { head: words, wheres: [{}] },
    ...cuts.filter(
      ({ head, wheres }) => wheres.length > 0 && (head.some(isQuoted) || ARTICLE.occursIn(words) || words.at(-1)?.type === "quote" || words[head.length]?.key === "for")
    )
  ];
}
function stateOf(subject, [said, holds], isNegated, wheres) {
  const named = readTarget(subject);
  if (!named) return void 0;
  const hasNoun = named.readings.some(({ kind, selector }) => kind ?? selector);
  const bare = ARTICLE.stripStart(subject);
  const isControl2 = hasNoun ? !hasKind(named, "item", "section") || said !== "empty" : isQuoted(bare[0]) || isCapitalised(bare[0]) && (said !== "empty" || bare[0]?.start !== 0);
  if (!isControl2 || said === "enabled" && hasKind(named, "item", "row", "checkbox") && (holds || !hasKind(named, "checkbox")))
    return void 0;
  const state = said === "selected" && hasKind(named, "checkbox", "radio") ? "checked" : said;
  const boxed = state === "checked" ? {
    readings: named.readings.map(
      (query) => query.kind === "field" ? { ...query, kind: "checkbox" } : query
    )
  } : named;
  return {
    check: "state",
    target: narrowed(subject.some(isQuoted) ? boxed : withPurpose(boxed), wheres),
    state,
    ...not(holds === isNegated)
  };
}
function readState({ subject, polarity, rest, isOfSeveral }) {
  const state = STATE.leading(rest);
  if (!state || isCapitalised(rest[0]) && new RegExp("\\p{Ll}", "u").test(rest[0]?.text ?? "")) return void 0;
  if (rest[0]?.key === "active" && !subject.some(({ key }) => key === "tab" || key === "filter" || key === "link"))
    return void 0;
  const holder = state.meaning[0] === "selected" && /^(in|as)$/.test(state.after[0]?.key ?? "") ? readTarget(state.after.slice(1)) : void 0;
  const option = holder && (state.after[0]?.key === "as" || hasKind(holder, "dropdown", "field")) ? literal(subject) : void 0;
  if (holder && option)
    return [{ check: "value", target: holder, value: option, ...not(state.meaning[1] === Boolean(polarity.not)) }];
  const wheres = readWhereabouts(state.after);
  const items = wheres.length > 0 ? readList(subject, false) : void 0;
  const isList = items?.every(
    ({ words }) => isQuoted(words.at(-1)) || KIND.trailing(words) || isOfSeveral && isCapitalised(words[0])
  );
  return items && allOf(
    isList ? items : [{ words: subject, isExcluded: false }],
    ({ words, isExcluded }) => stateOf(words, state.meaning, Boolean(polarity.not) !== isExcluded, wheres)
  );
}
function readTally({ subject, polarity, rest }) {
  const noun = NUMBER_OF.leading(subject)?.after;
  const code = subject.length === 2 && subject[1]?.key === "count" && isQuoted(subject[0]) && subject[0]?.type === "code" ? subject[0] : void 0;
  const amount = noun || code ? readAmount(rest) : void 0;
  if (!amount || amount.rest.length > 0 || polarity.not) return void 0;
  if (code) return { check: "count", target: { readings: [{ selector: code.text }] }, ...amount.amount };
  return firstOf(withPlaces(noun ?? []), ({ head, wheres }) => countOf(head, amount.amount, wheres));
}
function valueHolderOf(subject) {
  const words = VALUE_OF.stripStart(subject);
  const bare = ARTICLE.stripStart(words);
  if (bare.length === 1 && (KIND.whole(bare) === "item" || bare[0]?.key === "group"))
    return { readings: [{ name: bare[0]?.text }] };
  const field = VALUE_NOUN2.trailing(words)?.before;
  const isLabel2 = COMPARATIVE.leading(bare) && bare.length <= 3 && !KIND.trailing(bare) && !bare.some(isQuoted);
  return readTarget(field && KIND.trailing(field) ? field : words) ?? (isLabel2 ? { readings: [{ name: textOf(bare) }] } : void 0);
}
function readWordValue({ subject, polarity, rest }, value) {
  const target = TAKES_A_WORD.trailing(subject) && !polarity.not && rest.length === 0 ? valueHolderOf(subject) : void 0;
  return target && [{ check: "value", target, value, guess: "phrase" }];
}
function readValue({ subject, verb, polarity, rest }) {
  const bare = ARTICLE.stripStart(subject);
  const target = valueHolderOf(subject);
  const takesWord = verb !== "is" || TAKES_A_WORD.trailing(subject);
  return firstOf(withPlaces(EXACTLY2.stripStart(rest)), ({ head, wheres }) => {
    const amount = polarity.not || literal(head) ? void 0 : measure(head);
    const value = amount ?? literal(head) ?? (takesWord ? loneWord(head) : void 0);
    const isPosition = target?.readings.every(
      ({ kind, name, ordinal }) => (kind === "item" || kind === "row") && !name && ordinal
    );
    if (value && target && isPosition && !polarity.not)
      return { check: "text", text: value, target: narrowed(target, wheres), namesEntry: true };
    if (value === void 0 || !target || target.readings.every(({ kind }) => kind === "item" || kind === "row"))
      return void 0;
    if (value && TEXT_NOUN.whole(bare)) return textCheck(value, { wheres, polarity });
    const isLeading = THE_HEADING.whole(subject) && !polarity.not && isWholePage(wheres);
    if (value && KIND.whole(bare) === "heading")
      return {
        check: "visible",
        target: narrowed({ readings: [{ name: value, kind: "heading", ...isLeading && { sole: true } }] }, wheres),
        ...polarity
      };
    return {
      check: "value",
      target: narrowed(target, wheres),
      value,
      ...not(polarity.not),
      ...amount && { guess: "phrase" }
    };
  });
}

// src/language/tails.ts
var TAIL = lexicon({
  with: ",? with",
  as: "as a/an",
  not: ",? but/and not|instead of",
  no: ",? but no",
  including: ",? including|,? among them",
  noLonger: ",? but/and no longer"
});
var isShown = (check) => check.check === "text" && !check.not;
function inEntry({ text: name, target }) {
  const around = target ? inside(target) : [{}];
  if (target && hasKind(target, "row", "item")) return around;
  return joined([{ places: [{ relation: "in", kind: "row", name }] }, { places: [{ relation: "in", name }] }], around);
}
function details([entry, other], tail, isRole) {
  if (!entry || other || entry.target?.readings.some(({ side, kind, name }) => side && !kind && !name))
    return void 0;
  const wheres = inEntry(entry);
  const checks = !isRole || literal(tail) ? readSightings(tail, { wheres, polarity: {} }) : void 0;
  return checks?.map((check) => isShown(check) && literal(tail) ? { ...check, guess: "name" } : check);
}
function members([count, other], tail) {
  if (count?.check !== "count" || other) return void 0;
  const wheres = count.target.readings.flatMap(({ places, stated }) => places && !stated ? { places } : []);
  const shown = wheres.length > 0 ? readSightings(tail, { wheres, polarity: {}, isListed: true }) : void 0;
  return shown && [count, ...shown];
}
function exclusions(shown, tail, mayBePlain) {
  const [{ target } = {}] = shown;
  const isOnePlace = shown.every(
    (check) => !check.namesEntry && JSON.stringify(check.target) === JSON.stringify(target)
  );
  if (!isOnePlace || target?.readings.some(({ side }) => side)) return void 0;
  const hasPlainName = shown.some(({ text }) => new RegExp("^\\p{Ll}\\S*$", "u").test(text));
  const items = readList(tail, true);
  return items && allOf(items, ({ words }) => {
    const isPlainName = mayBePlain && (hasPlainName || !words.at(-1)?.key.endsWith("s"));
    const text = (words.length > 1 ? literal(words) : shownText(words)) ?? (isPlainName ? loneWord(words) : void 0);
    return text ? { check: "text", text, ...target && { target }, not: true } : void 0;
  });
}
var readWithTail = (words, read) => firstOf(TAIL.splits(words).slice(0, 2), ({ before, meaning, after }) => {
  const shown = read(before);
  if (meaning === "including") return shown && members(shown, after);
  if (!shown?.every(isShown)) return void 0;
  if (meaning === "with" || meaning === "as") {
    const more = details(shown, after, meaning === "as");
    return more && [...shown, ...more];
  }
  const absent = exclusions(shown, after, meaning !== "no");
  return absent && [...shown, ...absent.map((check) => meaning === "noLonger" ? { ...check, eventually: true } : check)];
});

// src/language/statements.ts
var VIEWER = phrases("i|we|you|the? user");
var SPEAKER2 = phrases("i|we|you");
var THERE = phrases("there");
var TONED_NOTICE = phrases("success/error/warning/confirmation/info toast/banner/alert/notification");
var ELEMENTS_MATCH = phrases("element/elements match/matches");
var THE_TEXT = phrases("the? text/value");
var FOCUS = phrases("the? focus");
var SIDE_FIRST = phrases("the top/bottom of|the top/bottom left/right");
var AT2 = { type: "word", text: "at", key: "at", start: 0, end: 0 };
var THAT = phrases("that");
var flipped = ({ not: not2 }, eventually) => not2 ? {} : { not: true, ...eventually && { eventually: true } };
function presence({ subject, rest }, polarity, isListed) {
  const order = polarity.not ? void 0 : readOrder(subject, rest);
  if (order || speaksOfOrder(rest) && literal(rest.slice(1))) return order;
  const wheres = readWhereabouts(THERE.stripStart(rest));
  if (wheres.length === 0 || VIEWER.whole(subject)) return void 0;
  return readSightings(subject, { wheres, polarity, isListed: isListed || holdsEntries(wheres), isSubject: true });
}
function containerOf(subject, { not: not2 }) {
  const bare = ARTICLE.stripStart(subject);
  if (TONED_NOTICE.whole(bare) ?? TEXT_NOUN.whole(bare)) return { readings: [{ kind: "notice" }] };
  return THE_HEADING.whole(subject) && !not2 ? { readings: [{ kind: "heading", sole: true }] } : readTarget(subject);
}
function contents(predicate) {
  const { subject, verb, polarity, rest } = predicate;
  const bare = ARTICLE.stripStart(subject);
  const atSide = SIDE_FIRST.leading(subject) ? readWhereabouts([AT2, ...subject]).filter(({ side }) => side) : [];
  if (atSide.length > 0) return readSightings(rest, { wheres: atSide, polarity });
  const isPage = WHOLE_PAGE.whole(subject) ?? (verb === "shows" || textOf(bare) !== "message" ? TEXT_NOUN.whole(bare) : void 0);
  const holder = isPage ? void 0 : containerOf(subject, polarity);
  if (!isPage && !holder) return void 0;
  if (FOCUS.whole(rest))
    return readState({ ...predicate, rest: rest.slice(-1).map((token) => ({ ...token, key: "focused" })) });
  const holdsValue = holder && hasKind(holder, "field", "dropdown") && !(verb === "contains" && hasKind(holder, "dropdown"));
  const isAmount = holder && !holder.readings.some(({ kind }) => kind) && verb === "shows" && rest.length === 1 && new RegExp("^\\P{L}*\\d\\P{L}*$", "u").test(rest[0]?.text ?? "");
  if (holdsValue || isAmount) {
    const value = polarity.not || verb === "has" ? void 0 : readValue({ ...predicate, rest: THE_TEXT.stripStart(rest) });
    return value && [value];
  }
  if (holder && hasKind(holder, "dropdown")) return void 0;
  const wheres = holder ? inside(holder) : [{}];
  const isListed = holdsEntries(wheres);
  const mayQuoteCount = verb === "shows" && !isListed;
  return (polarity.not ? void 0 : readSequence(rest, wheres)) ?? readSightings(rest, { wheres, polarity, isListed, mayQuoteCount });
}
function openness(predicate, polarity) {
  const kind = (KIND.trailing(predicate.subject) ?? KIND.leading(ARTICLE.stripStart(predicate.subject)))?.meaning;
  if (/^(dialog|notice|menu|section|sidebar|form)$/.test(kind ?? "")) return presence(predicate, polarity, false);
  return readWordValue(predicate, polarity.not ? "closed" : "open");
}
function edge({ subject, polarity, rest }, match) {
  const text = literal(rest);
  const target = containerOf(subject, polarity);
  return text && target && !polarity.not ? [{ check: "text", text, edge: match, target }] : void 0;
}
function equality(predicate) {
  const one = readTally(predicate) ?? readValue(predicate);
  return one && [one];
}
var asEntry = (check) => check.check === "text" && !check.not && !check.target ? { ...check, listed: true } : check;
function checksOf(predicate, words) {
  const { subject, verb, polarity, rest } = predicate;
  const fact = readFact(predicate);
  if (fact || isFact(subject)) return fact && [fact];
  if (verb === "has" && SPEAKER2.whole(subject)) return seen(rest, polarity);
  if (verb === "sees" || THERE.whole(subject)) {
    const isSeen = verb === "sees" ? subject.length === 0 || VIEWER.whole(subject) : verb === "is";
    return isSeen ? seen(rest, polarity) : void 0;
  }
  const isListed = words.some(({ key }) => key === "listed");
  switch (verb) {
    case "appears":
      return presence(predicate, polarity, isListed)?.map(isListed ? asEntry : (check) => check);
    case "absent":
    case "departs":
      return presence(predicate, flipped(polarity, verb === "departs"), isListed);
    case "opens":
      return openness(predicate, polarity);
    case "closes":
      return openness(predicate, flipped(polarity, true));
    case "shows":
      return rest.length === 0 ? presence(predicate, polarity, false) : contents(predicate);
    case "contains":
    case "has":
      return contents(predicate);
    case "starts":
    case "ends":
      return edge(predicate, verb);
    case "equals":
      return equality(predicate);
    case "is":
      return readState(predicate) ?? equality(predicate) ?? (isSomewhere(rest) ? presence(predicate, polarity, false) : void 0);
    default:
      return void 0;
  }
}
var isSomewhere = (rest) => rest.length > 0 && !isCapitalised(rest[0]) && (ARTICLE.occursIn(rest) || rest.some(isQuoted) || rest[0]?.key === "under" && isCapitalised(rest[1]) || speaksOfOrder(rest) || Boolean(THERE.whole(rest) ?? WHOLE_PAGE.whole(rest.slice(1))));
function seen(words, polarity) {
  const sequence = polarity.not ? void 0 : readSequence(words, [{}]);
  return sequence ?? readSightings(words, { wheres: [{}], polarity });
}
function matches(words) {
  const { amount, rest = [] } = readAmount(words) ?? {};
  const [code, ...others] = ELEMENTS_MATCH.leading(rest)?.after ?? [];
  if (!amount || !code || !isQuoted(code) || others.length > 0) return void 0;
  return [{ check: "count", target: { readings: [{ selector: code.text }] }, ...amount }];
}
var hasVerb = (words) => Boolean(readPredicate(words)?.subject.length);
function sentence(phrase) {
  const words = THAT.stripStart(phrase);
  const predicate = readPredicate(words);
  return matches(words) ?? (predicate && checksOf(predicate, words));
}
var readStatement = (words) => readWithTail(words, sentence) ?? sentence(words);
var justSeen = (words) => hasVerb(words) ? void 0 : seen(words, {});
function readExpectation(words) {
  const status = /^(?:a |the )?(?:response |http )?status(?: code)?(?: to be| is| of)? ([1-5]\d\d)$/.exec(
    words.length < 8 ? words.map(({ key }) => key).join(" ") : ""
  )?.[1];
  if (status) return [{ check: "status", status }];
  return readStatement(words) ?? justSeen(words) ?? readWithTail(words, justSeen);
}
function readWait(words) {
  const isEventual = (check) => (check.check === "text" || check.check === "visible") && Boolean(check.not);
  return readExpectation(words)?.map((check) => isEventual(check) ? { ...check, eventually: true } : check);
}

// src/language/button-names.ts
var LONGEST_LABEL2 = 4;
var STARTS = /^[Ss]tart (?:(?:adding|creating|writing) an?(?: new)?|a new) ([a-z]+)$/;
var BEGINNINGS = [
  "Start a new",
  "Start new",
  "New",
  "Add",
  "Add a",
  "Add new",
  "Add a new",
  "Create",
  "Create a",
  "Create new",
  "Create a new"
];
var FINISHES = /^(save|submit|send|post|publish|apply|run|create) (?:(?:the|my|your) (?:new )?[a-z]+|it|them|changes|again)(?: again)?$/;
function finishers(words) {
  const [, verb] = FINISHES.exec(words.map(({ key }) => key).join(" ")) ?? [];
  if (!verb) return [];
  const noun = words.at(-1)?.key;
  const others = {
    save: ["apply", "apply changes", "update", `update ${noun}`, "create", "submit", "submit changes"],
    run: ["go", "search", "find", "submit"]
  }[verb] ?? [];
  return [
    { name: verb, kind: "button" },
    ...verb === "run" ? [{ name: "execute", kind: "button" }] : [],
    { purpose: "submit", name: verb, partial: true },
    ...others.map((name) => ({ purpose: "submit", name }))
  ];
}
var CLEARS_FILTERS = /^(?:[Cc]lear|[Rr]eset) (?:all )?the filters?$/;
var FILTER_CLEARERS = ["Clear", "Reset"].flatMap((verb) => [
  ...["filter", "filters", "all filters"].map((noun) => ({ name: `${verb} ${noun}`, kind: "button" })),
  { name: verb, kind: "button", context: "filter" }
]);
var readButtonName = (words) => {
  if (CLEARS_FILTERS.test(textOf(words))) return [{ routine: "operate", target: { readings: FILTER_CLEARERS } }];
  const [, noun] = STARTS.exec(textOf(words)) ?? [];
  if (noun)
    return [
      {
        routine: "operate",
        target: {
          readings: [
            ...BEGINNINGS.map((verb) => ({ name: `${verb} ${noun}`, kind: "button" })),
            ...["New", "Create"].map((name) => ({ name, kind: "button", context: noun }))
          ]
        }
      }
    ];
  const bare = words.filter((token) => !ARTICLE.whole([token]));
  const isLabel2 = bare.length <= LONGEST_LABEL2 && words.every(({ type: type2, text }) => type2 === "word" && /^(?!that$)[\p{L}-]+$/u.test(text));
  const finishing = isLabel2 ? finishers(words) : [];
  const isVague2 = VAGUE.trailing(words) && finishing.length === 0 || / only the /.test(textOf(words));
  if (!isLabel2 || !BUTTON_VERB.leading(words) || hasVerb(words) || isVague2) return void 0;
  const named = [.../* @__PURE__ */ new Set([textOf(words), textOf(bare)])].map((name) => ({ name, kind: "button" }));
  const shown = words[0]?.key === "show" && words[1]?.key === "the" ? [{ name: textOf(words.slice(2)) }] : [];
  return [{ routine: "operate", target: { readings: [...named, ...finishing, ...shown] } }];
};

// src/language/routines.ts
var CREDENTIAL = lexicon({
  username: "the? username/user/email/e-mail/login is/:?|the? user name|the? email address|as the? user?",
  password: "the? password/passphrase is/:?"
});
var LINKING = phrases("with|using|and|,|the? credentials");
var NATIVE_DIALOG = phrases(
  `the browser/native/delete/deletion? confirmation/confirm/alert/prompt/dialog dialog/popup/prompt/box?
  |the deletion/removal/addition/operation/action|the deletion/removal/action? in the confirmation? dialog/prompt/popup/modal|when asked/prompted`
);
var WITH2 = phrases("with");
var logIn = (phrase) => {
  const values = [];
  let words = LINKING.stripStart(phrase);
  while (words.length > 0) {
    const label = CREDENTIAL.leading(words);
    const [token, ...rest] = label?.after ?? words;
    const text = token && (literal([token]) ?? loneWord([token]));
    if (!text) return void 0;
    values.push({ role: label?.meaning, text, isSecret: /^\{\{.*(?:pass|pwd).*\}\}$/i.test(text) });
    words = LINKING.stripStart(rest[0]?.key === "/" ? rest.slice(1) : rest);
  }
  const [first, second] = values[0]?.role === "password" ? values.reverse() : values;
  if (!first || values.length > 2) return void 0;
  if (!second)
    return first.role === "password" || !first.role && first.isSecret ? [{ routine: "logIn", password: first.text }] : void 0;
  if (first.role === "password" || second.role === "username") return void 0;
  const isPair = first.role || second.role || second.isSecret || phrase.some((token) => quoted([token]));
  return isPair ? [{ routine: "logIn", username: first.text, password: second.text }] : void 0;
};
var answer = (accept) => (words) => {
  if (NATIVE_DIALOG.whole(words)) return [{ routine: "answer", accept }];
  return firstOf(accept ? WITH2.splits(words) : [], ({ before, after }) => {
    const text = literal(after);
    return NATIVE_DIALOG.whole(before) && text !== void 0 ? [{ routine: "answer", accept, text }] : void 0;
  });
};
var IN_THE_DIALOG = phrases("it|this|in the confirmation? dialog/modal/popup/prompt");
var confirm = (words) => words.length === 0 || IN_THE_DIALOG.whole(words) ? [{ routine: "answer", accept: true }] : void 0;
var isBare = (words, noun) => words.length <= 2 && words.at(-1)?.key === noun && ARTICLE.stripStart(words).length === 1;
var submit = (words) => {
  if (words.length === 0 || isBare(words, "form")) return [{ routine: "submit" }];
  const form = readTarget(words);
  return form && hasKind(form, "form") ? [{ routine: "submit", form }] : void 0;
};
var MESSAGE = phrases("the error/success/warning message|the error/warning");
var VIEW = phrases("the settings/preferences/options/help/preview/viewer/editor");
var close = (words) => {
  if (MESSAGE.whole(words)) return [{ routine: "close", target: { readings: [{ kind: "notice" }] } }];
  const target = readTarget(words);
  if (!target || !hasKind(target, "dialog", "notice", "section", "sidebar")) {
    const noun = words.at(-1)?.key;
    const readings = [{ name: `Close ${noun}` }, { purpose: "close", context: noun }];
    return VIEW.whole(words) ? [{ do: "click", target: { readings } }] : void 0;
  }
  const [only, ...others] = target.readings;
  const isTopDialog = others.length === 0 && only?.kind === "dialog" && Object.keys(only).length === 1;
  return [isTopDialog ? { routine: "close" } : { routine: "close", target }];
};

// src/language/sorting.ts
var BY = phrases("by|on");
var THEM = phrases("them|it");
var COLUMN = phrases("column");
var DIRECTION = new Lexicon([
  [",? in? ascending order?|,? asc|,? from? a to z|,? a-z", { isDescending: false }],
  [",? in? descending order?|,? desc|,? from? z to a|,? z-a", { isDescending: true }],
  [
    ",? lowest/smallest/cheapest/fewest first|,? from? low/lowest to high/highest",
    { isDescending: false, of: "amounts" }
  ],
  [
    ",? highest/largest/biggest/most first|,? most expensive first|,? from? high/highest to low/lowest",
    { isDescending: true, of: "amounts" }
  ],
  [",? oldest/earliest first", { isDescending: false, of: "dates" }],
  [",? newest/latest first", { isDescending: true, of: "dates" }]
]);
var sort = (words) => {
  const [{ before = [], after = [] } = {}] = BY.leading(words) ? [{ after: words.slice(1) }] : BY.splits(words);
  const things = ARTICLE.stripStart(before);
  if (!(THEM.whole(things) || things.length <= 1 && isPlainDescription(things))) return void 0;
  const direction = DIRECTION.trailing(after);
  const label = COLUMN.stripEnd(ARTICLE.stripStart(direction?.before ?? after));
  const [name] = label.some(isQuoted) || isPlainDescription(label) ? namesOf(label) : [];
  if (!name || /^(clicking|pressing|using) /.test(name)) return void 0;
  const target = { readings: [{ name, kind: "column" }] };
  if (direction) return [{ routine: "sort", target, ...direction.meaning }];
  return [
    { do: "click", target: { readings: [...target.readings, { name, places: [{ relation: "in", kind: "table" }] }] } }
  ];
};

// src/language/verbs.ts
var either = (...readers) => (words) => readers.reduce((intents, read) => intents ?? read(words), void 0);
var tick = (words) => {
  const target = hasVerb(words) || TEXT_NOUN.trailing(words) ? void 0 : readTarget(words);
  if (!target) return void 0;
  const isNamed = isQuoted(ARTICLE.stripStart(words)[0]) || isCapitalised(words[0]);
  const isOther = target.readings.some(({ kind }) => kind && kind !== "item" && kind !== "option");
  const isBox = hasKind(target, "checkbox", "radio") || words.some(({ key }) => key === "box");
  return isBox || isNamed && !isOther ? checkBox("check")(words) : void 0;
};
var BOXES_OF = phrases("the? checkboxes/boxes for/of/beside|the? checkboxes/boxes next to");
function boxesOfEntries(action, words) {
  const entries = readList(BOXES_OF.leading(words)?.after ?? [], false) ?? [];
  if (entries.length < 2) return void 0;
  return allOf(entries, ({ words: entry, isExcluded }) => {
    const name = isExcluded ? void 0 : literal(entry) ?? loneWord(entry);
    return name ? { do: action, target: { readings: [{ kind: "checkbox", places: [{ relation: "near", name }] }] } } : void 0;
  });
}
var checkBox = (action) => (words) => boxesOfEntries(action, words) ?? point(action)(
  words.map(
    (token) => token.text === "box" && !words.some(({ key }) => key === "check" || key === "tick") ? { ...token, key: "checkbox" } : token
  )
)?.map(orBoxOfEntry);
function orBoxOfEntry(intent) {
  const readings = "target" in intent ? intent.target?.readings ?? [] : [];
  const { name, kind, places = [] } = readings.at(-1) ?? {};
  if (!name || kind && kind !== "item" && kind !== "row") return intent;
  const box = { kind: "checkbox", places: [{ relation: "in", kind: "row", name }, ...places] };
  return { ...intent, target: { readings: [...readings, box] } };
}
var follow = (words) => words.some((token) => token.key === "link" || isQuoted(token)) ? click(words) : void 0;
var pressNamed = (words) => words.some(({ key }) => key === "button") || isQuoted(words[0]) || isCapitalised(words[0]) ? click(words) : void 0;
var toggle = (words) => {
  const target = readTarget(words);
  return target && [{ do: "click", target }];
};
var VERB2 = new Lexicon([
  ["click/tap/left-click on?|single click on?", click],
  ["follow", follow],
  ["double-click/doubleclick/double-tap on?|double click on?", point("doubleClick")],
  ["right-click on?|right click on?", point("rightClick")],
  ["hover over/on?|mouse over|mouseover|move the? mouse/pointer/cursor over/to/onto|point at", point("hover")],
  ["press/hit/push on?", press],
  [
    `open up?|visit|view|launch|browse|look at|bring/pull/call up|go/drill into|return to|get back? to
    |go/navigate/browse/head/jump/move/proceed/skip/continue back/over/on/directly/straight? to`,
    either(openAddress, goHome, open)
  ],
  ["load|start at/on/from", openAddress],
  ["switch/change back/over? to", switchTo],
  [
    "go/navigate back|go back one/a page|go/navigate back to the previous page|return/go to the previous page|go back in the? browser/history|press/click/hit/use the? browser/browser's back button?",
    just({ do: "back" })
  ],
  ["go/navigate forward|press/click/hit/use the? browser/browser's forward button?", just({ do: "forward" })],
  ["reload/refresh the? current? page/browser?", just({ do: "reload" })],
  ["close the/this current/new/browser? tab/window|close the popup window", just({ do: "closeTab" })],
  ["type in?|enter|input|write|put|key in|paste|provide", type],
  ["slowly type", typeKeys],
  ["fill in/out?|populate", fill],
  ["set|change|update|raise|lower|increase|decrease|reduce", set],
  ["replace the text/contents/content/value of/in|replace the", fill],
  ["replace the page? text/contents/content with", replaceText],
  ["clear out?|empty", clear],
  ["select|choose|pick", choose],
  ["tick/check off|tick|enable", checkBox("check")],
  ["untick|uncheck|deselect|unselect|disable", checkBox("uncheck")],
  ["turn|switch|flip", turn],
  ["toggle", either(turn, toggle)],
  ["expand|unfold", point("expand")],
  ["collapse|fold", point("collapse")],
  ["upload|attach", upload],
  ["download", point("download")],
  ["drag|drag and drop", drag],
  ["scroll", scroll],
  ["search|do/run a search|look up", search],
  ["sort", sort],
  ["submit", submit],
  ["close", close],
  ["log/sign back? in/on|login|signin", logIn],
  ["log/sign out/off|logout|signout|log/sign out of the app/application/site/account", just({ routine: "logOut" })],
  ["accept|answer|ok|agree to|go ahead with|proceed with", answer(true)],
  ["dismiss", either(answer(false), close)],
  ["cancel|decline|reject", answer(false)],
  ["store|remember|capture|extract|note down?", store(true)],
  [STORE_VERBS, store(false)],
  ["wait/pause/sleep for?|wait until/till", either(pause, readWait)],
  // Each action already waits for the load that it causes.
  [
    "wait for the page to load/reload|wait for the page to finish loading|wait until the page loads",
    just({ do: "pause", seconds: 0 })
  ],
  ["check", either(readStatement, tick)],
  ["confirm with/using|confirm by pressing", pressNamed],
  ["confirm", either(confirm, answer(true), readStatement)],
  [
    "verify/assert/ensure/validate/expect/observe that/:?|make sure that?|check/confirm/see/note/notice that|double-check that?|check for/if/whether|see",
    readExpectation
  ]
]);

// src/language/clauses.ts
var LEAD_IN = phrases(
  "then|now|next ,|first ,|finally|lastly|also|please|and|given|when|but|after that|afterwards|,|step :"
);
var ACTOR = phrases("i|we|you|the? user");
var POINTS = phrases("click|press|hit|tap");
var AIM = phrases(
  "to confirm/save/submit/close/continue/proceed/open/dismiss/add/apply/finish/cancel/create/send/search"
);
var AGAIN2 = phrases("again|once more");
function asCommand(words) {
  const [verb, ...rest] = ACTOR.leading(words)?.after ?? [];
  if (!verb) return words;
  const stems = [verb.key, verb.key.replace(/s$/, ""), verb.key.replace(/es$/, ""), verb.key.replace(/ies$/, "y")];
  return stems.map((key) => [{ ...verb, key }, ...rest]).find((command) => VERB2.leading(command)) ?? words;
}
function withoutAim(words) {
  const aim = POINTS.leading(words) && AIM.splits([...words, ...words.slice(-1)])[0];
  if (!aim || aim.after.slice(0, -1).some((token) => token.type !== "word" || /^(and|then|but|if)$/.test(token.key)))
    return words;
  const { before } = aim;
  return isQuoted(before.at(-1)) || ARTICLE.occursIn(before) && KIND.trailing(before) || readKey(before.slice(1)) ? before : words;
}
function orWholeCaption(intents, words) {
  const [click2, other] = intents;
  const isCaption = /^(return|go|view|open)$/.test(words[0]?.key ?? "") && words.length <= 4 && words.every(({ type: type2, key }) => type2 === "word" && key !== "the");
  if (!click2 || other || !isCaption || !("do" in click2) || click2.do !== "click") return intents;
  return [{ ...click2, target: { readings: [...click2.target.readings, { name: textOf(words) }] } }];
}
function repeated(read, object) {
  const once = AGAIN2.stripEnd(object);
  if (object.length !== 2 || once.length !== 1) return read(once);
  const [whole, short] = [read(object), object[1]?.text === "again" ? read(once) : void 0];
  const [[one], [other]] = [whole ?? [], short ?? []];
  if (!one || !other || !("do" in one) || one.do !== "click") return short ?? whole;
  return [{ ...one, target: { readings: [...one.target.readings, ...targetOf(other)?.readings ?? []] } }];
}
function readClause(phrase, mayBeButton) {
  const words = withoutAim(asCommand(LEAD_IN.stripStart(phrase)));
  const verb = VERB2.leading(words);
  const commanded = verb && repeated(verb.meaning, verb.after);
  const isStatement = !commanded || "do" in (commanded[0] ?? {}) && words.some(({ text }) => text === "should");
  if (commanded && !isStatement)
    return {
      words,
      intents: orWholeCaption(commanded, words),
      verb: words.slice(0, words.length - (verb?.after.length ?? 0))
    };
  const stated = verb && !mayBeSubject(verb.after) ? void 0 : readStatement(words);
  const intents = stated ?? (mayBeButton ? readDeed(words) ?? readButtonName(words) : void 0);
  return intents && { words, intents, verb: [] };
}
var mayBeSubject = (after) => {
  const subject = readPredicate(after)?.subject;
  if (after[0]?.key === "is") return true;
  return subject !== void 0 && subject.length <= 2 && !ARTICLE.leading(after) && !subject.some(isQuoted) && after.some(({ key }) => key === "should" || key === "must");
};
var isCheck = (intent) => intent !== void 0 && "check" in intent;
var isIt = ({ text }) => text === "it";
function referentOf({ words, verb, intents }) {
  const last = intents.at(-1);
  const object = words.slice(verb.length);
  if (isCheck(last)) return intents.length === 1 ? readPredicate(object)?.subject ?? object : void 0;
  const isPointedAt = last && "do" in last && /^(hover|scrollTo|fill|check|uncheck)$/.test(last.do);
  if (isPointedAt)
    return object.slice(
      Math.max(
        0,
        object.findIndex(({ key }) => key !== "to" && key !== "down" && key !== "up")
      )
    );
  return KIND.trailing(object)?.meaning === "field" && last && "do" in last ? object : void 0;
}
function withSubject(words, previous) {
  const object = previous.words.slice(previous.verb.length);
  const earlier = readPredicate(object);
  const own = readPredicate(words);
  if (!earlier?.subject.length || !(own ? own.subject.length === 0 : STATE.leading(words))) return void 0;
  if (own) return [...previous.verb, ...earlier.subject, ...words];
  const helpers = object.slice(earlier.subject.length).filter(({ key }) => /^(is|are|be)$/.test(key));
  return earlier.polarity.not ? void 0 : [...previous.verb, ...earlier.subject, ...helpers.slice(0, 1), ...words];
}
function sharesVerb(words, previous, isThen) {
  const last = previous.intents.at(-1);
  if (!last || previous.verb.length === 0 || VERB2.leading(words) && !isThen && !isCapitalised(words[0])) return false;
  if ("value" in last) return "target" in last && words.length > (isQuoted(words[1]) ? 1 : 2);
  if ("from" in last && words.length > 2) return true;
  if (!("target" in last || "key" in last || "option" in last)) return false;
  const isMarked = isQuoted(words[0]) || ARTICLE.leading(words) !== void 0;
  const hasOwnPlace = words.some(({ key }) => /^(in|from|for|on|under)$/.test(key)) && !JSON.stringify(last).includes('"places"');
  return isThen ? isMarked || isCapitalised(words[0]) : isMarked && !hasOwnPlace;
}
function readNextClause(phrase, previous, isThen) {
  const referent = phrase.some(isIt) ? referentOf(previous) : void 0;
  const words = referent ? phrase.flatMap((token) => isIt(token) ? referent : [token]) : phrase;
  const last = previous.intents.at(-1);
  const mayRunOn = !isThen && last !== void 0 && "do" in last && last.do === "click" && !isQuoted(previous.words.at(-1)) && !KIND.trailing(previous.words);
  const own = readClause(words, !mayRunOn && !isCheck(last) && !isCapitalised(words[0]));
  if (!isCheck(last)) return own ?? (sharesVerb(words, previous, isThen) ? sameVerb(words, previous) : void 0);
  if (!hasVerb(previous.words.slice(previous.verb.length)) && own?.verb.length === 0 && previous.verb.length > 0)
    return void 0;
  const completed = withSubject(words, previous);
  if (completed) return readClause(completed, false);
  return own?.verb.length === 0 && previous.verb.length > 0 ? readClause([...previous.verb, ...words], false) ?? own : own;
}
function sameVerb(words, previous) {
  const clause = readClause([...previous.verb, ...words], false);
  return clause?.verb.length === previous.verb.length ? clause : void 0;
}

// src/language/leading-places.ts
function within(intent, wheres, isFirst) {
  if (isWholePage(wheres)) return intent;
  const narrow = (target) => target ? narrowed(target, wheres) : areaOf(wheres);
  if ("onto" in intent) return { ...intent, target: narrow(intent.target), onto: narrow(intent.onto) };
  if ("target" in intent && intent.target) return { ...intent, target: narrow(intent.target) };
  if ("check" in intent)
    return intent.check === "text" || intent.check === "order" ? { ...intent, target: narrow(void 0) } : void 0;
  if ("do" in intent && intent.do === "press" && !isFirst) return intent;
  if ("do" in intent)
    return intent.do === "press" || intent.do === "upload" || intent.do === "scroll" ? { ...intent, target: narrow(void 0) } : void 0;
  switch (intent.routine) {
    case "choose":
      if (!isFirst && !intent.from && hasKind(areaOf(wheres), "menu")) return intent;
      return intent.from ? { ...intent, from: narrow(intent.from) } : chooseIn(intent.option, openerOf(wheres) ?? areaOf(wheres));
    case "set":
    case "search":
      return {
        ...intent,
        target: isField(areaOf(wheres)) ? areaOf(wheres) : narrow({ readings: [intent.routine === "set" ? { kind: "field" } : { purpose: "search" }] })
      };
    case "submit":
      return intent.form || isFirst ? { ...intent, form: narrow(intent.form) } : intent;
    case "answer":
    case "close":
      return !isFirst || hasKind(areaOf(wheres), "dialog") ? intent : void 0;
    default:
      return void 0;
  }
}
var isField = (area) => hasKind(area, "field", "editor", "dropdown") || area.readings.every(({ kind, name }) => name && !kind);
function openerOf(wheres) {
  const [place, outer] = wheres[0]?.places ?? [];
  return place?.relation === "below" && place.name && !outer ? { readings: [{ name: place.name }] } : void 0;
}

// src/language/requests.ts
var REQUEST = /^(?:(?:send|make) an? )?(GET|POST|PUT|PATCH|DELETE)(?: request to)?\s+[`'"]?((?:https?:\/\/|\/|\{\{)[^\s`'"]*)[`'"]?(?:\s+with\s+(?:the\s+)?(?:json\s+)?(?:body|json):?\s+(.+))?$/is;
function readRequest(text) {
  const [, verb, url, written] = REQUEST.exec(text.replace(/\.$/, "")) ?? [];
  if (!verb || !url) return void 0;
  const method = verb.toUpperCase();
  const isSure = verb === method || /^http/i.test(url) || /\}\}\//.test(url) || /^(send|make)/i.test(text);
  if (!isSure) return void 0;
  if (written === void 0) return { do: "request", method, url };
  const body = written.replace(/^([`'])(.*)\1$/s, "$2");
  return /^[{[].*[}\]]$/s.test(body) ? { do: "request", method, url, body } : void 0;
}

// src/language/read-step.ts
var JOINER = lexicon({
  and: ",? and/but|,",
  next: ",/;/.? and? then ,?|; and?|.|,? and finally|,? after that ,?"
});
var LOG_IN = phrases("log/sign in/on|login");
var PLACE_FIRST = phrases("in|inside|within|on|from|under|below|above|next to|beside|for|at");
var MOST_TOKENS = 80;
var MOST_CHARACTERS = 1e5;
var MOST_TRIES = 200;
function readClauses(step) {
  let tries = 0;
  const from = (words, previous, isThen = false) => {
    const read = (head, isLast) => {
      if (++tries > MOST_TRIES) return void 0;
      if (!isLast && LOG_IN.whole(head)) return void 0;
      return previous ? readNextClause(head, previous, isThen) : readClause(head, isLast || head.length > 1);
    };
    const cut = firstOf(JOINER.splits(words), ({ before, meaning, after }) => {
      const clause = read(before, false);
      const rest = clause && from(after, clause, meaning === "next");
      return rest && [clause, ...rest];
    });
    const whole = cut ? void 0 : read(words, true);
    return cut ?? (whole && [whole]);
  };
  return from(step);
}
var readIntents = (words) => readClauses(words)?.flatMap(({ intents }) => intents);
function readPlaced(words) {
  const comma = words.findIndex(({ key }) => key === "," || key === ":");
  const verb = words.findIndex((token, at) => at > 1 && !isCapitalised(token) && VERB2.at(words, at) !== void 0);
  return firstOf(
    [comma, verb].filter((at) => at > 1),
    (at) => {
      const wheres = readWhereabouts(words.slice(0, at));
      const intents = wheres.length > 0 ? readIntents(words.slice(at === comma ? at + 1 : at)) : void 0;
      const tab = areaOf(wheres);
      if (intents && tab.readings.every(({ kind, name }) => kind === "tab" && name))
        return [{ routine: "showTab", target: tab }, ...intents];
      const click2 = intents?.findIndex((intent) => !("check" in intent)) ?? -1;
      if (!intents || click2 >= 0 && intents.slice(click2).some((intent) => "check" in intent)) return void 0;
      return allOf([...intents.entries()], ([index, intent]) => within(intent, wheres, index === 0));
    }
  );
}
function uncontracted(token) {
  const [, subject, ending] = /^(there|it|i|we|you)'(s|m|re)$/.exec(token.key) ?? [];
  const verb = ending === "s" ? "is" : ending === "m" ? "am" : "are";
  return subject ? [subject, verb].map((key) => ({ ...token, text: key, key })) : [token];
}
function withoutOpeningCapital(words) {
  const [first, ...rest] = words;
  const isNoun = first && (first.key === "it" || KIND.whole([first]) && !VERB2.leading(words) && readPredicate(words)?.subject.length === 1);
  return isNoun ? [{ ...first, text: first.key }, ...rest] : words;
}
function readStep(text) {
  const tidy = tidyVariables(text.trim());
  if (tidy.length > MOST_CHARACTERS) return void 0;
  const request = readRequest(tidy);
  if (request) return [request];
  const tokens = tokenise(tidy)?.flatMap(uncontracted);
  if (!tokens || tokens.length > MOST_TOKENS) return void 0;
  const words = LEAD_IN.stripStart(withoutOpeningCapital(tokens));
  return PLACE_FIRST.leading(words) ? readPlaced(words) : readIntents(words);
}

// src/language/objective.ts
var GOVERNS = phrases("if|in|inside|within|on|from|under");
var GOAL = phrases("add|create|delete|remove|find|buy|send|edit|rename|make|sign|i|the user");
function splitObjective(objective) {
  const text = tidyVariables(objective.trim());
  const words = tokenise(text);
  if (!words?.length) return text ? [text] : [];
  const source = (part) => text.slice(part[0]?.start, part.at(-1)?.end);
  const steps = [];
  let start = 0;
  for (const { before, meaning, after } of JOINER.splits(words)) {
    const step = words.slice(start, before.length);
    const next = LEAD_IN.stripStart(after);
    const endsSentence = /^[.;]$/.test(words[before.length]?.key ?? "");
    const clause = JOINER.splits(next)[0]?.before ?? next;
    const isCommand = (VERB2.leading(next) ?? GOAL.leading(next)) && (meaning === "next" || !isCapitalised(next[0]));
    const standsAlone = (clause.length > 1 || readStep(source(clause))) && !clause.some(({ key }) => key === "it");
    const isGoverned = GOVERNS.leading(step) && !endsSentence;
    if (step.length === 0 || isGoverned || !standsAlone || !(isCommand || GOVERNS.leading(next) || endsSentence && readStep(source(clause))))
      continue;
    steps.push(source(step));
    start = words.length - after.length;
  }
  return [...steps, source(words.slice(start))];
}

// src/suite/labels.ts
var CHECK_VERBS = "verify|assert|expect|ensure|make sure|check that";
var PLAIN_VERBS = "click|double-click|right-click|tap|hover|press|type|enter|select|choose|visit|go to|wait for";
var OTHER_VERBS = "open|go|navigate|fill|set|clear|check|uncheck|tick|confirm|search|submit|upload|download|drag|scroll|wait|close|reload|refresh|log in|log out|sign in|sign out|store|remember|switch|accept|dismiss|get|post|put|patch|delete";
var QUALIFIERS = "if|when|unless|until|while|after|before|in|inside|within|on|under|for|as|only|not|no|never|don['\u2019]t";
var startsWith = (words, text) => new RegExp(`^(?:${words})(?:\\s|$)`, "i").test(text);
var isOneOf = (words, text) => new RegExp(`^(?:${words})$`, "i").test(text);
var startsWithVerb = (text) => startsWith(`${CHECK_VERBS}|${PLAIN_VERBS}|${OTHER_VERBS}`, text);
function withoutLabel(text) {
  const [, , inside2, outside, rest] = /^(\*\*|__)(?:([^*_]+):\1|([^*_]+)\1(?::| [-–—] ))\s*(\S.*)$/s.exec(text) ?? [];
  const label = (inside2 ?? outside)?.trim();
  if (!label || !rest) return text;
  if (startsWith(`${CHECK_VERBS}|expected`, label)) {
    if (startsWith(CHECK_VERBS, rest)) return rest;
    if (isOneOf("expected|expected result", label)) return `Verify ${rest}`;
  } else if (!isOneOf(PLAIN_VERBS, label) && !narrows(label) && (startsWithVerb(rest) || !startsWithVerb(label))) {
    return rest;
  }
  return isOneOf(`${CHECK_VERBS}|${PLAIN_VERBS}|${OTHER_VERBS}`, label) ? `${label} ${rest}` : `${label}: ${rest}`;
}
var narrows = (label) => startsWith(QUALIFIERS, label) && !isOneOf("when", label) || /\bnot\b|["“`]|\{\{/i.test(label);

// src/suite/step-text.ts
var MASK = "\uE000";
var MASKED = /\ue000(\d+)\ue000/g;
var ESCAPED = /\\([*_[\]<>#.!-])|\ue000/g;
var COMMENT = /<!--(?:(?!<!--).)*?-->/gs;
var TASK_BOX = /^\[[ xX]\](?:\s+|$)/;
var LINK2 = /\[([^[\]]+)\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)>?(?: \ue000\d+\ue000)?\)/g;
var AUTOLINK = /<([a-z][\w+.-]+:\/\/[^\s<>]+|[^\s<>@]+@[^\s<>]+)>/gi;
var WANTS_URL = /(?:^|[\s*_])(?:open|visit|(?:go|navigate|browse) to|GET|POST|PUT|PATCH|DELETE|URL \w+)[*_]* $/i;
var EMPHASIS = /(?<=^|[\s(])(\*{1,3}|_{1,3})(?![\s*_])((?:(?!\1).|(?<=\w)_(?=[a-z\d]))+)(?<!\s)\1(?=[.,:;!?)]*(?:\s|$))/gi;
var CLOSING_STOP = /(?<!\.) ?[.。]$/;
function stepText(source) {
  const kept = [];
  const keep = (text) => `${MASK}${kept.push(text) - 1}${MASK}`;
  const masked = withoutLabel(source.replace(TASK_BOX, "")).split(QUOTED).map((part, index) => index % 2 ? keep(part) : part.replace(ESCAPED, (whole, sign) => keep(sign ?? whole))).join("");
  return withoutMarkup(masked).replace(MASKED, (_, index) => kept[Number(index)] ?? "");
}
function withoutMarkup(text) {
  return text.replace(COMMENT, " ").replace(/[\u200b\ufeff\u00ad]/g, "").replace(/\s+/g, " ").replace(
    LINK2,
    (_, words, url, at, whole) => WANTS_URL.test(whole.slice(Math.max(0, at - 30), at)) ? url : words
  ).replace(AUTOLINK, "$1").replace(EMPHASIS, "$2").replace(EMPHASIS, "$2").trim().replace(CLOSING_STOP, "");
}

// src/suite/objective.ts
var OBJECTIVE_PATH = "objective";
function isObjective(text, cwd) {
  if (!/\S\s+\S/.test(text) || existsSync(resolve(cwd, text))) return false;
  if (/:\/\/|\{\{|\s["'“‘]/.test(text)) return true;
  return startsWithVerb(text.trim()) && !/(?:\.md|\w[\\/])$|^\S+ \w+[\\/]/i.test(text);
}
function objectiveTest(objective) {
  const steps = splitObjective(stepText(objective.trim())).map((text, index) => ({
    text,
    file: OBJECTIVE_PATH,
    line: index + 1
  }));
  return { path: OBJECTIVE_PATH, title: objective.trim(), steps, tags: [], allowStatuses: [] };
}

// src/suite/quantities.ts
var LONGEST_SECONDS = 86400;
var LARGEST_SIDE = 1e4;
var badValue = (setting, text, expected) => new SetupError(`${setting} is "${text}". Expected ${expected}.`);
function parseViewport(text, setting) {
  const [width = 0, height = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
    throw badValue(setting, text, `a width and height of up to ${LARGEST_SIDE} pixels, such as 1280x720`);
  }
  return { width, height };
}
function parseSeconds(text, setting) {
  const seconds = Number(/^(\d*\.?\d+)\s*(?:s|seconds?)?$/.exec(text.trim())?.[1]);
  if (!(seconds > 0 && seconds <= LONGEST_SECONDS)) {
    throw badValue(setting, text, `seconds, above 0 and up to ${LONGEST_SECONDS}, such as 30`);
  }
  return Math.ceil(seconds * 1e3);
}
var parseList = (text) => text.split(/[,\r\n]/).map((entry) => entry.trim()).filter(Boolean);

// src/vocabulary/patterns.ts
var literally = (text) => text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");

// src/secrets/encodings.ts
var PIECE_LENGTH = 128;
var SHORTEST_ENCODED = 4;
var OPENING_LENGTH = 4;
var BACKSLASH = String.raw`(?:\\|%5c)`;
var SHORT_ESCAPES = { "\b": "b", "	": "t", "\n": "n", "\f": "f", "\r": "r" };
var COMMON_SPACES = [" ", "	", "\n", "\r", "\xA0"];
function patternsFor(value) {
  const trimmed = value.trim();
  const encoded = [.../* @__PURE__ */ new Set([value, trimmed])].map((text) => Buffer.from(text));
  const hex = encoded.filter(({ length }) => length >= SHORTEST_ENCODED).map((bytes) => bytes.toString("hex"));
  const written = [.../* @__PURE__ */ new Set([trimmed, trimmed.normalize("NFC"), trimmed.normalize("NFD")])];
  return [
    ...written.flatMap((text) => piecesOf(spellingsOf(text))).map((parts) => patternOf(parts, "i")),
    ...hex.flatMap((digits) => piecesOf([...digits])).map((parts) => patternOf(parts, "i")),
    ...encoded.flatMap(base64Pieces).map((parts) => patternOf(parts, ""))
  ];
}
var patternOf = (parts, flags) => ({
  opening: new RegExp(parts.slice(0, OPENING_LENGTH).join(""), flags),
  whole: new RegExp(`(?=(${parts.join("")}))`, `g${flags}`)
});
function piecesOf(parts) {
  const pieces = [parts.slice(-PIECE_LENGTH)];
  for (let start = 0; start + PIECE_LENGTH < parts.length; start += PIECE_LENGTH - 1) {
    pieces.push(parts.slice(start, start + PIECE_LENGTH));
  }
  return pieces;
}
function spellingsOf(text) {
  return (text.match(/\s+|\\+|./gsu) ?? []).map((part) => {
    if (/^\s/.test(part)) return `${anyOf([String.raw`\s|\+`, ...[...part, ...COMMON_SPACES].flatMap(escapesOf)])}+`;
    if (part.startsWith("\\")) return `${anyOf([literally("\\"), ...escapesOf("\\")])}{1,${part.length * 8}}`;
    const cases = [part, part.toUpperCase(), part.toLowerCase()];
    const escaped = /["'/]/.test(part) ? `${BACKSLASH}{0,7}` : "";
    return escaped + anyOf([...escapesOf(part), ...cases.map(literally)]);
  });
}
function escapesOf(character) {
  const point2 = character.codePointAt(0) ?? 0;
  const units = character.split("").map((unit) => hexOf(unit.charCodeAt(0), 4));
  const named = /[a-z\d]/i.test(character) ? "" : String.raw`|[a-z]{2,24}\d{0,2}`;
  const short = SHORT_ESCAPES[character];
  return [
    [...Buffer.from(character)].map((byte) => `%(?:25){0,2}${hexOf(byte, 2)}`).join(""),
    units.map((unit) => `${BACKSLASH}{1,2}u${unit}`).join(""),
    `&(?:amp;)?(?:#0*${point2}|#x0*${hexOf(point2, 1)}${named});`,
    ...point2 < 256 ? [`${BACKSLASH}x${hexOf(point2, 2)}`] : [],
    ...short ? [`${BACKSLASH}{1,2}${short}`] : []
  ];
}
function base64Pieces(bytes) {
  const inside2 = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  return [bytes.toString("base64"), bytes.toString("base64url"), ...inside2].filter(({ length }) => length >= SHORTEST_ENCODED).flatMap((digits) => piecesOf([...digits].map((digit) => BASE64_SPELLINGS[digit] ?? digit)));
}
var BASE64_SPELLINGS = {
  "+": "(?:[-+]|%2[Bb])",
  "/": String.raw`(?:_|\\?/|%2[Ff])`,
  "=": "(?:=|%3[Dd])"
};
var anyOf = (sources) => `(?:${[...new Set(sources)].join("|")})`;
var hexOf = (number, digits) => number.toString(16).padStart(digits, "0");

// src/secrets/redactor.ts
var Redactor = class {
  #secrets = /* @__PURE__ */ new Map();
  #knownNames = /* @__PURE__ */ new Set();
  add(name, value) {
    const shownName = isVariableName(name) ? name : "secret";
    this.spare(shownName);
    if (value.trim() === "" || this.#secrets.has(value)) return;
    this.#secrets.set(value, { name: shownName, patterns: patternsFor(value) });
  }
  /** `{{admin}}` gives nothing away when `admin` is a variable's name, even if it is also the password. */
  spare(name) {
    this.#knownNames.add(name);
  }
  redact(text) {
    let redacted = text;
    for (let spans = this.#find(redacted); spans.length > 0; spans = this.#find(redacted)) {
      redacted = replaceSpans(redacted, spans);
    }
    return redacted;
  }
  holdsSecret(text) {
    return this.#find(text).length > 0;
  }
  values() {
    return [...this.#secrets.keys()];
  }
  #find(text) {
    const found = [...this.#secrets.values()].flatMap(
      ({ name, patterns }) => patterns.flatMap((pattern) => matchesOf(pattern, text, name))
    );
    if (found.length === 0) return found;
    const placeholderAt = placeholdersByIndex(text);
    return found.flatMap((span) => {
      const first = placeholderAt.get(span.start);
      const last = placeholderAt.get(span.end - 1);
      if (first && first === last && this.#isHarmless(text.slice(span.start, span.end), first.name)) return [];
      return { ...span, start: first?.start ?? span.start, end: last?.end ?? span.end };
    });
  }
  #isHarmless(match, placeholderName) {
    return this.#knownNames.has(placeholderName) || !match.includes(placeholderName);
  }
};
function matchesOf({ opening, whole }, text, name) {
  if (!opening.test(text)) return [];
  return Array.from(text.matchAll(whole), ({ index, 1: match = "" }) => ({
    start: index,
    end: index + match.length,
    name
  }));
}
function placeholdersByIndex(text) {
  const byIndex = /* @__PURE__ */ new Map();
  for (const { 0: whole, 1: name = "", index } of text.matchAll(PLACEHOLDER)) {
    const span = { start: index, end: index + whole.length, name };
    for (let at = span.start; at < span.end; at++) byIndex.set(at, span);
  }
  return byIndex;
}
function replaceSpans(text, spans) {
  let replaced = "";
  let done = 0;
  for (const { start, end, name } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= done) replaced += `${text.slice(done, start)}{{${name}}}`;
    done = Math.max(done, end);
  }
  return replaced + text.slice(done);
}

// src/suite/variables.ts
import { randomInt } from "node:crypto";
var namesIn = (text) => [
  ...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name))
];
var Variables = class _Variables {
  /** Shared with every `forTest()` copy, so that a secret which one test stores is hidden in all. */
  redactor;
  #given = /* @__PURE__ */ new Map();
  #setHere = /* @__PURE__ */ new Set();
  #unique = uniqueWord();
  constructor(redactor = new Redactor()) {
    this.redactor = redactor;
  }
  has(name) {
    return this.get(name) !== void 0;
  }
  get(name) {
    return this.#given.get(name)?.value ?? (name === "unique" ? this.#unique : void 0);
  }
  isSecret(name) {
    return this.#given.get(name)?.secret ?? isSecretName(name);
  }
  names() {
    return [.../* @__PURE__ */ new Set([...this.#given.keys(), "unique"])];
  }
  /** A name that was once secret stays so. */
  set(name, value, secret = false) {
    const variable = { value, secret: secret || this.isSecret(name) };
    this.#given.set(name, variable);
    this.#setHere.add(name);
    if (variable.secret) this.redactor.add(name, value);
    else this.redactor.spare(name);
  }
  /** One pass: braces inside a value stay as they are. */
  fill(text, encode = (value) => value) {
    return text.replace(PLACEHOLDER, (_, name) => encode(this.#required(name)));
  }
  /** A copy with its own `{{unique}}`, to which a test can add without touching another. */
  forTest() {
    const copy = new _Variables(this.redactor);
    copy.#given = new Map(this.#given);
    return copy;
  }
  /** What `set()` added to this copy, redacted. */
  stored() {
    const shown = (name) => this.isSecret(name) ? `{{${name}}}` : this.redactor.redact(this.get(name) ?? "");
    return Object.fromEntries([...this.#setHere].map((name) => [name, shown(name)]));
  }
  #required(name) {
    const value = this.get(name);
    if (value === void 0) {
      throw new StepError(`There is no variable {{${name}}}. The variables are: ${this.names().join(", ")}.`);
    }
    if (value === "" && this.isSecret(name)) {
      throw new StepError(`The secret {{${name}}} is empty. Give it a value; pull requests from forks get no secrets.`);
    }
    return value;
  }
};
function uniqueWord() {
  return randomInt(10, 36).toString(36) + randomInt(36 ** 8, 36 ** 9).toString(36);
}

// src/suite/workspace.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve as resolve2, sep } from "node:path";
function insideWorkspace(path, workspace) {
  const real = realPath(resolve2(workspace, path));
  if (!isWithin(real, realPath(workspace))) {
    throw new SetupError(`${path} leads outside the workspace, ${workspace}.`);
  }
  return real;
}
function isWithin(path, folder) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
var shownPath = (path, cwd) => relative(cwd, path).split(sep).join("/");
function foldersUpFrom(folder) {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}
function realPath(path) {
  const parent = dirname(path);
  if (existsSync2(path)) return realpathSync(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}
var workspaceOf = (cwd) => foldersUpFrom(cwd).find((folder) => existsSync2(join(folder, ".git"))) ?? cwd;

// src/suite/mapping.ts
var QUOTING = "Check the quotes, commas and indentation";
var HINTS = {
  DUPLICATE_KEY: "This name is given twice",
  TAB_AS_INDENT: "Indent with spaces, not tabs",
  MULTIPLE_DOCS: "Keep to one document"
};
var STRAYS = [
  [/\u00a0/, "Replace the no-break space with a plain one"],
  [/[“”]/, "Use straight quotes"],
  [/^\s*\/[/*]|\s\/\//, "Remove the comment"],
  [/^```/, "Remove the code fence"]
];
async function readMapping(text, file, format) {
  const { isMap, isNode, LineCounter, parseDocument, visit } = await import("./vendor/yaml.js");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: format === "JSON" ? "json" : "failsafe" });
  const at = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}`;
  function invalid(offset = 0, known) {
    const line = text.split("\n")[lineCounter.linePos(offset).line - 1] ?? "";
    const hint = known ?? STRAYS.find(([stray]) => stray.test(line))?.[1] ?? QUOTING;
    return new SetupError(`${at(offset)}: This is not valid ${format}. ${hint}.`);
  }
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw invalid(problem.pos[0], HINTS[problem.code]);
  visit(document, {
    Scalar(_, scalar) {
      if (scalar.value !== null) scalar.value = scalar.source;
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) throw invalid(alias.range?.[0], "Put quotes round a value that starts with *");
    }
  });
  const { contents: contents2 } = document;
  if (contents2 === null || String(contents2) === "") return [];
  if (!isMap(contents2))
    throw new SetupError(`${at(contents2.range[0])}: Expected names with values, as in "name": "value".`);
  return contents2.items.map(({ key, value }) => ({
    key: String(key),
    value: isNode(value) ? value.toJS(document, { mapAsMap: true }) : null,
    where: at(key?.range[0])
  }));
}

// src/suite/limits.ts
var LIMITS = { fileBytes: 1024 * 1024, steps: 500, importDepth: 10, tests: 1e4 };

// src/suite/text-file.ts
import { readFileSync, statSync } from "node:fs";
var REASONS = {
  ENOENT: "does not exist",
  EACCES: "cannot be read: permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text. Save it as UTF-8"
};
function readTextFile(path, shown) {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new SetupError(`${shown} is a folder, not a file.`);
    if (stats.size > LIMITS.fileBytes) throw new SetupError(`${shown} is larger than the limit of 1 MB.`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const reason = REASONS[error.code ?? ""] ?? `cannot be read: ${messageOf(error)}`;
    throw new SetupError(`${shown} ${reason}.`);
  }
}

export {
  targetOf,
  isRoutine,
  phrases,
  firstOf,
  ARTICLE,
  KIND,
  DATA_NOUN,
  isControl,
  TEXT_NOUN,
  VAGUE,
  COMPARATIVE,
  isPlainDescription,
  singular,
  BUTTON_VERB,
  tidyVariables,
  tokenise,
  textOf,
  isQuoted,
  isLowerCase,
  HYPHENATED_PROSE,
  loneWord,
  shownText,
  SCREEN,
  narrowed,
  areaOf,
  hasKind,
  inside,
  STORE_VERBS,
  SURELY_STORES,
  AS3 as AS,
  storedName,
  STATE,
  readStatement,
  VERB2 as VERB,
  LEAD_IN,
  readStep,
  COMMENT,
  stepText,
  OBJECTIVE_PATH,
  isObjective,
  objectiveTest,
  insideWorkspace,
  isWithin,
  shownPath,
  foldersUpFrom,
  workspaceOf,
  readMapping,
  LIMITS,
  readTextFile,
  badValue,
  parseViewport,
  parseSeconds,
  parseList,
  literally,
  Redactor,
  namesIn,
  Variables
};

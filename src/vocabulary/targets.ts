import * as z from 'zod';

/** What a step may call a thing. A kind is wider than an ARIA role: a link styled as a button is a `button`. */
export const Kind = z.enum([
  'button',
  'link',
  'field',
  'checkbox',
  'radio',
  'dropdown',
  'option',
  'tab',
  'menuitem',
  'icon',
  'image',
  'heading',
  'label', // a badge, tag or chip
  'item', // one entry of any list, table or grid: a file, a product, a card, a result
  'row',
  'cell',
  'column',
  'list',
  'table',
  'menu',
  'dialog',
  'form',
  'section', // any named area: a panel, a box, a heading's section
  'navigation',
  'header',
  'footer',
  'sidebar',
  'toolbar',
  'main',
  'notice', // a toast, banner or alert
  'editor',
  'frame',
]);
export type Kind = z.infer<typeof Kind>;

/** A control known by its job, whatever the page calls it. */
export const Purpose = z.enum([
  'username',
  'password',
  'search',
  'submit',
  'close',
  'confirm',
  'cancel',
  'logOut',
  'focused',
]);
export type Purpose = z.infer<typeof Purpose>;

const Thing = z.object({
  /** Matched whole, apart from case, icons, punctuation and a count badge. An item is named by one whole text in it. */
  name: z.string().optional(),
  kind: Kind.optional(),
  selector: z.string().optional(),
  colour: z.enum(['red', 'orange', 'yellow', 'green', 'blue', 'purple']).optional(),
  /** It counts only while the page has no other of its kind, or none that is as prominent. */
  sole: z.boolean().optional(),
  /** The name is only a part of an entry's own, as in "the Porto bookmark". A list goes by one of its entries. */
  partial: z.boolean().optional(),
  /** Words that its name may lack if its surroundings have them, as "shipping" in "the shipping address". */
  context: z.string().optional(),
  /** 1 is the first and -1 the last. */
  ordinal: z.int().optional(),
  side: z.enum(['top', 'bottom', 'left', 'right', 'top left', 'top right', 'bottom left', 'bottom right']).optional(),
});

/** `near` is "next to" and "for"; `below` is also "under", the section of a heading. */
export const Place = Thing.extend({
  relation: z.enum(['in', 'near', 'below', 'above']),
  /** It only helps a reader to find the control, and counts only if the page has something of that name. */
  isHint: z.boolean().optional(),
});
export type Place = z.infer<typeof Place>;

export const Query = Thing.extend({
  /** With a name, the control has that name too. A partial one is its first word. */
  purpose: Purpose.optional(),
  /** For a count: the number that an entry states under this name. */
  stated: z.boolean().optional(),
  /** The native dropdown that has this option, or the control whose closed menu has this entry. */
  offering: z.string().optional(),
  /** Innermost first. All must hold. */
  places: z.array(Place).optional(),
});
export type Query = z.infer<typeof Query>;

/** What a control looked like when it was recorded. */
export const Fingerprint = z.object({
  role: z.string(),
  name: z.string(),
  /** The words that an icon's class, file or symbol gives to a control. */
  icon: z.string().optional(),
  tag: z.string(),
  type: z.string().optional(),
  id: z.string().optional(),
  testId: z.string().optional(),
  fieldName: z.string().optional(),
  href: z.string().optional(),
  classes: z.array(z.string()).optional(),
  /** The kind and name of the nearest dialog, form, landmark or section. */
  container: z.string(),
  /** The text that tells its row, card or list item from the others. */
  row: z.string().optional(),
  /** The first texts around a control that is in no row. They are compared, and never stored. */
  within: z.array(z.string()).optional(),
  /** The name is data, as a link to one entry of a list is, rather than a label that the app's authors chose. */
  isData: z.boolean().optional(),
  /** Something listens to it. A page that has not hydrated yet has the same controls with no listeners. */
  wired: z.boolean().optional(),
  opensMenu: z.boolean().optional(),
  /** Of several fields with one name, the action before had added this one alone. */
  isNewest: z.boolean().optional(),
  /** The names of the controls before and after it. */
  neighbours: z.array(z.string()),
  /** A digest of its position in the markup, which a translation leaves alone. */
  path: z.string(),
  /** Its centre on the page, in pixels. */
  at: z.tuple([z.number(), z.number()]),
  inFrame: z.boolean().optional(),
});
export type Fingerprint = z.infer<typeof Fingerprint>;

export const Target = z.object({
  /**
   * The ways to read the step's words, most literal first: "Add to cart" is a name before it is "Add" near "cart".
   * The first that finds something counts.
   */
  readings: z.array(Query).min(1),
  print: Fingerprint.optional(),
  /** Digests of the other controls that were on the page, none of which may stand in for this one. */
  peers: z.string().optional(),
  /** For a text that only a selector leads to: digests of the texts on either side of it. */
  beside: z.array(z.string()).optional(),
});
export type Target = z.infer<typeof Target>;

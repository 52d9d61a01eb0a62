import {
  Spend
} from "./shared-vocabulary-spend.js";

// src/vocabulary/recordings.ts
import * as z5 from "./vendor/zod.js";

// src/vocabulary/actions.ts
import * as z2 from "./vendor/zod.js";

// src/vocabulary/targets.ts
import * as z from "./vendor/zod.js";
var Kind = z.enum([
  "button",
  "link",
  "field",
  "checkbox",
  "radio",
  "dropdown",
  "option",
  "tab",
  "menuitem",
  "icon",
  "image",
  "heading",
  "label",
  // a badge, tag or chip
  "item",
  // one entry of any list, table or grid: a file, a product, a card, a result
  "row",
  "cell",
  "column",
  "list",
  "table",
  "menu",
  "dialog",
  "form",
  "section",
  // any named area: a panel, a box, a heading's section
  "navigation",
  "header",
  "footer",
  "sidebar",
  "toolbar",
  "main",
  "notice",
  // a toast, banner or alert
  "editor",
  "frame"
]);
var Purpose = z.enum([
  "username",
  "password",
  "search",
  "submit",
  "close",
  "confirm",
  "cancel",
  "logOut",
  "focused"
]);
var Thing = z.object({
  /** Matched whole, apart from case, icons, punctuation and a count badge. An item is named by one whole text in it. */
  name: z.string().optional(),
  kind: Kind.optional(),
  selector: z.string().optional(),
  colour: z.enum(["red", "orange", "yellow", "green", "blue", "purple"]).optional(),
  /** It counts only while the page has no other of its kind, or none that is as prominent. */
  sole: z.boolean().optional(),
  /** The name is only a part of an entry's own, as in "the Porto bookmark". A list goes by one of its entries. */
  partial: z.boolean().optional(),
  /** Words that its name may lack if its surroundings have them, as "shipping" in "the shipping address". */
  context: z.string().optional(),
  /** 1 is the first and -1 the last. */
  ordinal: z.int().optional(),
  side: z.enum(["top", "bottom", "left", "right", "top left", "top right", "bottom left", "bottom right"]).optional()
});
var Place = Thing.extend({
  relation: z.enum(["in", "near", "below", "above"]),
  /** It only helps a reader to find the control, and counts only if the page has something of that name. */
  isHint: z.boolean().optional()
});
var Query = Thing.extend({
  /** With a name, the control has that name too. A partial one is its first word. */
  purpose: Purpose.optional(),
  /** For a count: the number that an entry states under this name. */
  stated: z.boolean().optional(),
  /** The native dropdown that has this option, or the control whose closed menu has this entry. */
  offering: z.string().optional(),
  /** Innermost first. All must hold. */
  places: z.array(Place).optional()
});
var Fingerprint = z.object({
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
  inFrame: z.boolean().optional()
});
var Target = z.object({
  /**
   * The ways to read the step's words, most literal first: "Add to cart" is a name before it is "Add" near "cart".
   * The first that finds something counts.
   */
  readings: z.array(Query).min(1),
  print: Fingerprint.optional(),
  /** Digests of the other controls that were on the page, none of which may stand in for this one. */
  peers: z.string().optional(),
  /** For a text that only a selector leads to: digests of the texts on either side of it. */
  beside: z.array(z.string()).optional()
});

// src/vocabulary/actions.ts
var Action = z2.discriminatedUnion("do", [
  /** A path is relative to the open page, or else to `base_url`. */
  z2.object({ do: z2.literal("open"), url: z2.string() }),
  z2.object({ do: z2.enum(["back", "forward", "reload"]) }),
  z2.object({ do: z2.enum(["click", "doubleClick", "rightClick", "hover"]), target: Target }),
  /** Replaces the field's value; an empty one clears it. `everyKey` is for fields that need each key's events. */
  z2.object({ do: z2.literal("fill"), target: Target, value: z2.string(), everyKey: z2.boolean().optional() }),
  /** `key` is in Playwright's form: `Enter`, `Shift+Tab`, `ControlOrMeta+a`. */
  z2.object({ do: z2.literal("press"), key: z2.string(), target: Target.optional() }),
  z2.object({ do: z2.enum(["check", "uncheck", "expand", "collapse"]), target: Target }),
  /** A native `<select>`. Custom dropdowns are clicks. */
  z2.object({ do: z2.literal("select"), target: Target, option: z2.string() }),
  /** With no target, the page's only file input. */
  z2.object({ do: z2.literal("upload"), files: z2.array(z2.string()).min(1), target: Target.optional() }),
  z2.object({ do: z2.literal("download"), target: Target }),
  z2.object({ do: z2.literal("drag"), target: Target, onto: Target }),
  z2.object({ do: z2.literal("scrollTo"), target: Target }),
  /** Scrolls the target, or else the page. */
  z2.object({ do: z2.literal("scroll"), to: z2.enum(["top", "bottom", "up", "down"]), target: Target.optional() }),
  /** A native alert, confirm or prompt. */
  z2.object({ do: z2.literal("answer"), accept: z2.boolean(), text: z2.string().optional() }),
  /** A browser tab or popup: `newest`, `previous`, a number from 1, or else its title. */
  z2.object({ do: z2.literal("switchTab"), to: z2.string() }),
  z2.object({ do: z2.literal("closeTab") }),
  /** Stores what the target shows: its text, its value, or the part between `after` and `before`. */
  z2.object({
    do: z2.literal("remember"),
    as: z2.string(),
    target: Target,
    after: z2.string().optional(),
    before: z2.string().optional()
  }),
  /** `path`, such as `$.items.0.id`, reads the last API response. */
  z2.object({
    do: z2.literal("store"),
    as: z2.string(),
    from: z2.enum(["url", "title", "response"]),
    path: z2.string().optional()
  }),
  z2.object({ do: z2.literal("pause"), seconds: z2.number() }),
  /** An API call with the browser's cookies. `body` is JSON text. */
  z2.object({
    do: z2.literal("request"),
    method: z2.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
    url: z2.string(),
    body: z2.string().optional()
  })
]);

// src/vocabulary/checks.ts
import * as z3 from "./vendor/zod.js";
var Match = z3.enum(["is", "contains", "starts", "ends"]);
var State = z3.enum(["checked", "enabled", "selected", "focused", "expanded", "empty", "required", "readonly"]);
var Comparison = z3.enum(["exactly", "atLeast", "atMost", "moreThan", "fewerThan"]);
var not = z3.boolean().optional();
var eventually = z3.boolean().optional();
var guess = z3.enum(["phrase", "name"]).optional();
var Check = z3.discriminatedUnion("check", [
  /** The text is shown in the target, or else anywhere on the page. */
  z3.object({
    check: z3.literal("text"),
    text: z3.string(),
    target: Target.optional(),
    not,
    eventually,
    guess,
    /** It stands as an entry or in one, and not merely in a message or in the echo of a search. */
    listed: z3.boolean().optional(),
    /** The target's text starts or ends with it. */
    edge: z3.enum(["starts", "ends"]).optional(),
    /** The target is an entry at a position, and the text is its name rather than something that it mentions. */
    namesEntry: z3.boolean().optional()
  }),
  z3.object({ check: z3.literal("visible"), target: Target, not, eventually }),
  /** The whole value of a field, of a labelled value ("the total is $10"), or the whole text of any other target. */
  z3.object({ check: z3.literal("value"), target: Target, value: z3.string(), not, guess }),
  z3.object({ check: z3.literal("state"), target: Target, state: State, not }),
  /** How many things the target finds: "the Cart list has 2 items" counts the kind `item` in the place "Cart list". */
  z3.object({
    check: z3.literal("count"),
    target: Target,
    compare: Comparison,
    count: z3.string()
  }),
  /** The texts are all shown, in this order. */
  z3.object({ check: z3.literal("order"), texts: z3.array(z3.string()).min(2), target: Target.optional() }),
  /** With `is`, a value that starts with a slash is compared with the path. */
  z3.object({ check: z3.enum(["url", "title"]), match: Match, value: z3.string(), not }),
  z3.object({ check: z3.literal("stored"), name: z3.string(), match: Match, value: z3.string(), not }),
  /** The last API response: its status, or its body at a path such as `$.items.0.id`. */
  z3.object({ check: z3.literal("status"), status: z3.string() }),
  z3.object({ check: z3.literal("response"), path: z3.string().optional(), match: Match, value: z3.string(), not }),
  z3.object({ check: z3.literal("downloaded"), name: z3.string().optional() }),
  /** The model found the step true of the target while its text had this digest. */
  z3.object({ check: z3.literal("judged"), target: Target, digest: z3.string() }),
  /** The model chose from the target's text, and must choose again when that changes. */
  z3.object({ check: z3.literal("basis"), target: Target, digest: z3.string() })
]);
var isCheck = (value) => "check" in value;

// src/vocabulary/effects.ts
import * as z4 from "./vendor/zod.js";
var Write = z4.object({
  /** Method and path with ids masked, then the GraphQL operation or server action: `POST /graphql#addItem`. */
  route: z4.string(),
  /** It answered 4xx or GraphQL `errors`, as a wrong password does. */
  refused: z4.boolean().optional(),
  /** Tiny digests of its one-word parameters, by which the guard tells `format=pdf` from `format=csv`. */
  choices: z4.array(z4.string()).optional(),
  /** Digests of the names of its parameters that had a value, by which the guard notices a wrongly healed field. */
  filled: z4.array(z4.string()).optional()
});
var Effects = z4.object({
  writes: z4.array(Write).optional(),
  reads: z4.array(z4.string()).optional(),
  /** The route that the page was on afterwards, if that changed. */
  route: z4.string().optional(),
  /** A new document was loaded. */
  loads: z4.boolean().optional(),
  opensTab: z4.boolean().optional(),
  /** Digests of text that appeared. */
  shown: z4.array(z4.string()).optional(),
  /** The markup changed and no new text appeared, as when a class picks a tab. */
  changes: z4.boolean().optional(),
  /** The page reacted late and left no other sign, so a replay waits for it to settle. */
  settles: z4.boolean().optional(),
  /** It sent on a WebSocket, where writes cannot be told apart. */
  socket: z4.boolean().optional()
});

// src/vocabulary/recordings.ts
var ActionMove = z5.object({
  action: Action,
  effects: Effects,
  /** Where an action that carries a variable was recorded: an origin, or a URL variable such as `{{base_url}}`. */
  origin: z5.string().optional()
});
var Move = z5.union([ActionMove, z5.object({ check: Check })]);
var Variant = z5.object({
  by: z5.enum(["words", "heal", "model"]),
  moves: z5.array(Move),
  /** Digests of the variables that the step depends on and its moves do not carry. */
  boundTo: z5.record(z5.string(), z5.string()).optional(),
  /** What the model was paid for it, which each replay saves. */
  spend: Spend.optional(),
  neededLargeModel: z5.boolean().optional()
});
var MOST_VARIANTS = 4;
var StepRecording = z5.object({
  /** The step's normalised words. */
  words: z5.string(),
  /** The route of the page on which it started. */
  route: z5.string(),
  /** Newest first. Empty for a conditional step that has never applied. */
  variants: z5.array(Variant)
});
var Recording = z5.object({
  /** The file that it was last recorded from, by which an edited test finds its earlier steps. */
  test: z5.string(),
  /** ISO 8601. Of a file's earlier journals, the latest lends its steps. */
  savedAt: z5.string(),
  /** How long the test took, so that the longest can start first. */
  durationMs: z5.number(),
  steps: z5.array(StepRecording),
  /** Digests of the app's timers that tick for ever, which no replay waits for. */
  clocks: z5.array(z5.string()).optional(),
  /** The test failed, and these are its first steps, which a check had verified. */
  isDraft: z5.boolean().optional()
});

export {
  Kind,
  Action,
  Match,
  State,
  Comparison,
  Check,
  isCheck,
  MOST_VARIANTS,
  Recording
};

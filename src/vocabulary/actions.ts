import * as z from 'zod';
import { Target } from './targets.ts';

/** Every string may hold `{{variables}}`, which are filled at the last moment. */
export const Action = z.discriminatedUnion('do', [
  /** A path is relative to the open page, or else to `base_url`. */
  z.object({ do: z.literal('open'), url: z.string() }),
  z.object({ do: z.enum(['back', 'forward', 'reload']) }),
  z.object({ do: z.enum(['click', 'doubleClick', 'rightClick', 'hover']), target: Target }),
  /** Replaces the field's value; an empty one clears it. `everyKey` is for fields that need each key's events. */
  z.object({ do: z.literal('fill'), target: Target, value: z.string(), everyKey: z.boolean().optional() }),
  /** `key` is in Playwright's form: `Enter`, `Shift+Tab`, `ControlOrMeta+a`. */
  z.object({ do: z.literal('press'), key: z.string(), target: Target.optional() }),
  z.object({ do: z.enum(['check', 'uncheck', 'expand', 'collapse']), target: Target }),
  /** A native `<select>`. Custom dropdowns are clicks. */
  z.object({ do: z.literal('select'), target: Target, option: z.string() }),
  /** With no target, the page's only file input. */
  z.object({ do: z.literal('upload'), files: z.array(z.string()).min(1), target: Target.optional() }),
  z.object({ do: z.literal('download'), target: Target }),
  z.object({ do: z.literal('drag'), target: Target, onto: Target }),
  z.object({ do: z.literal('scrollTo'), target: Target }),
  /** Scrolls the target, or else the page. */
  z.object({ do: z.literal('scroll'), to: z.enum(['top', 'bottom', 'up', 'down']), target: Target.optional() }),
  /** A native alert, confirm or prompt. */
  z.object({ do: z.literal('answer'), accept: z.boolean(), text: z.string().optional() }),
  /** A browser tab or popup: `newest`, `previous`, a number from 1, or else its title. */
  z.object({ do: z.literal('switchTab'), to: z.string() }),
  z.object({ do: z.literal('closeTab') }),
  /** Stores what the target shows: its text, its value, or the part between `after` and `before`. */
  z.object({
    do: z.literal('remember'),
    as: z.string(),
    target: Target,
    after: z.string().optional(),
    before: z.string().optional(),
  }),
  /** `path`, such as `$.items.0.id`, reads the last API response. */
  z.object({
    do: z.literal('store'),
    as: z.string(),
    from: z.enum(['url', 'title', 'response']),
    path: z.string().optional(),
  }),
  z.object({ do: z.literal('pause'), seconds: z.number() }),
  /** An API call with the browser's cookies. `body` is JSON text. */
  z.object({
    do: z.literal('request'),
    method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
    url: z.string(),
    body: z.string().optional(),
  }),
]);
export type Action = z.infer<typeof Action>;

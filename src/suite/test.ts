export interface Step {
  text: string;
  /** Relative to the working directory, with forward slashes. It is not the test's own for an imported step. */
  file: string;
  line: number;
}

export interface Viewport {
  width: number;
  height: number;
}

export interface Test {
  /** Relative to the working directory, with forward slashes. */
  path: string;
  title: string;
  /** With imports expanded. */
  steps: Step[];
  tags: string[];
  /** Why it is not run. */
  skip?: string;
  /** The login whose state it starts from. Tests that name one file share one object. */
  auth?: Test;
  /** Statuses from the app that do not fail a step. */
  allowStatuses: number[];
  viewport?: Viewport;
  timeoutMs?: number;
}

export const positionOf = ({ file, line }: Step): string => `${file}:${line}`;

/** An imported step is in many tests. */
export const onceEach = <Item extends Step>(steps: Item[]): Item[] => [
  ...new Map(steps.map((step) => [positionOf(step), step])).values(),
];

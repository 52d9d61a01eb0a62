/** The run cannot start or go on as it was set up. The message is for the user, and the exit code is 2. */
export class SetupError extends Error {}

/** The app is not as the test says. */
export class StepFailed extends Error {}

/** What a step names is not on the page. For a recorded step that is a failure, unless the model finds it. */
export class Missing extends StepFailed {}

/** The step's words alone do not settle it, so it is the model's. */
export class Undecided extends Error {}

export class TimedOut extends Error {}

/** Rote could not tell whether the app is right, and no other source may try. */
export class StepError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

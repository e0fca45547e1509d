/** The command was called wrongly, in a way that the argument parser cannot see. */
export class UsageError extends Error {}

/** The source of a regular expression that matches the text and nothing else. */
export const literally = (text: string): string => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');

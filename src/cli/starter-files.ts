// What `rote init` writes.

export interface Project {
  /** From the repository's root, unless it is the root. */
  folder?: string;
  baseUrl: string;
  start?: string;
  install?: string;
  /** Of this release of Rote. */
  major: number;
}

/** It passes on any healthy page with no model. An absence fails on a page that is blank or answers with an error. */
export const FIRST_TEST = `# The home page opens

Each list item is a step. Add your own, such as: Click "Sign in".

- Open {{base_url}}
- Verify the page does not show "Something went wrong"
`;

/** Words with no meaning to YAML stay bare. Any JSON string is a YAML string too. */
const scalar = (text: string): string => (/^[a-z][\w./&-]*([ :][\w./&-]+)+$/i.test(text) ? text : JSON.stringify(text));

const expression = (text: string): string => `\${{ ${text} }}`;

export function workflowFor({ folder, baseUrl, start, install, major }: Project): string {
  const inFolder = folder && `working-directory: ${scalar(folder)}`;
  const lines = [
    'name: Browser tests',
    '',
    'on:',
    '  pull_request:',
    '  push:',
    '    branches: [main, master] # pull requests replay the journals of the default branch',
    '',
    'permissions:',
    '  contents: read',
    '  actions: read # finds the journals of merged pull requests',
    '  pull-requests: write # keeps the comment',
    '',
    'jobs:',
    '  rote:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    '      - uses: actions/checkout@v5',
    install && `      - run: ${install}`,
    install && inFolder && `        ${inFolder}`,
    `      - uses: OWNER/rote@v${major}`,
    '        with:',
    inFolder && `          ${inFolder}`,
    '          tests: tests',
    `          ${start ? `start: ${scalar(start)}` : '# start: the command that starts your app'}`,
    `          base-url: ${scalar(baseUrl)}`,
    `          signing-key: ${expression('secrets.ROTE_SIGNING_KEY')}`,
    `          anthropic-api-key: ${expression('secrets.ANTHROPIC_API_KEY')} # only for steps that plain words cannot do`,
  ];
  return `${lines.filter((line) => line !== undefined).join('\n')}\n`;
}

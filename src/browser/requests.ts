// Tells what a request is to the app: a page, a read, a write, or nothing that a test is about.
import type { Request } from 'playwright';
import { hint } from '../page/phrases.ts';
import type { Variables } from '../suite/variables.ts';
import { isFromVariable, routeOf, siteOf, wildcard } from './routes.ts';

export interface Meaning {
  kind: 'read' | 'write';
  route: string;
  isGraphql: boolean;
  choices?: string[];
  filled?: string[];
}

export interface RequestRules {
  variables: Variables;
  ignoreRequests: string[];
}

const TELEMETRY_HOSTS =
  /(^|\.)(google-analytics|googletagmanager|doubleclick|segment|sentry|mixpanel|amplitude|hotjar|posthog|plausible|nr-data|datadoghq|browser-intake-datadoghq|clarity|fullstory|bugsnag|heapanalytics|logrocket|analytics|telemetry)\./;
const TELEMETRY_PATHS =
  /\/_*(analytics|telemetry|beacons?|rum|web-?vitals|vitals|pageviews?|heartbeat|csp-report|insights\/(view|event)|envelope|matomo\.php|piwik\.php|v1\/(traces|metrics|logs))(\/(events?|collect|track|batch|log))?\/?$|(?<!\d)\/_*(collect|track|tracking|metrics|ping)\/?$/i;
const TRANSPORTS = /\/(socket\.io|sockjs(-node)?|__webpack_hmr|webpack-hmr)(\/|$)/;
const OPERATION_PARAMETERS = /^(_method|_?action|op|operation|cmd|intent|do)$/;

type Fields = Record<string, unknown>;

function parsedBody(request: Request): unknown {
  const text = request.postData() ?? '';
  if (text.length > 200_000) return {};
  try {
    return JSON.parse(text);
  } catch {
    if (/^[\w%.[\]-]+=/.test(text)) return Object.fromEntries(new URLSearchParams(text));
    const parts = [...text.matchAll(/; name="([^"]+)"\r\n\r\n(.*)\r\n/g)];
    return parts.length > 0 ? Object.fromEntries(parts.map(([, name, value]) => [name, value])) : text;
  }
}

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function graphqlOperation(body: unknown): { name: string; changes: boolean } | undefined {
  if (!isFields(body)) return undefined;
  const named = typeof body.operationName === 'string' ? body.operationName : '';
  const text = typeof body.query === 'string' ? body.query.replace(/#.*/g, '') : '';
  if (!/^\s*(\{|(query|mutation|subscription|fragment)\b[^{]*\{)/.test(text)) {
    // A persisted operation is sent without its text, so only its name can tell.
    return named ? { name: named, changes: !/^(get|list|fetch|search|find|load)|query$/i.test(named) } : undefined;
  }
  const mutations = [...text.matchAll(/(?:^|\})\s*mutation\b\s*(\w*)[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)/g)];
  const mutation =
    mutations.find(([, name]) => !named || name === named) ??
    (text.includes(`query ${named}`) ? undefined : mutations[0]);
  return mutation
    ? { name: mutation[2] ?? '', changes: true }
    : { name: named || (text.match(/\{\s*(\w+)/)?.[1] ?? ''), changes: false };
}

function leavesOf(value: unknown, path = ''): [string, unknown][] {
  if (!isFields(value)) return [[path, value]];
  return Object.entries(value)
    .slice(0, 30)
    .flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

/** Two characters are enough to notice a difference, and too few to give a value away. */
function choicesIn(leaves: [string, unknown][], variables: Variables): string[] | undefined {
  const isWord = (value: string): boolean =>
    /^(\p{Lu}?[\p{Ll}_-]{1,24}|[A-Z_]{2,12})$/u.test(value) && !isFromVariable(value, variables);
  const chosen = leaves.filter(([, value]) => typeof value !== 'number' && value !== null && isWord(String(value)));
  return chosen.length > 0
    ? chosen.slice(0, 12).map(([path, value]) => `${hint(path)}=${hint(String(value)).slice(-2)}`)
    : undefined;
}

/** A name with a digit in it may be an index or an id, which differs from run to run. */
function filledIn(leaves: [string, unknown][]): string[] | undefined {
  const names = leaves.filter(([, value]) => value).map(([path]) => path.replace(/[^.[\]]*\d[^.[\]]*/g, '0'));
  return names.length > 0 ? [...new Set(names.map(hint))].slice(0, 40) : undefined;
}

function operationOf(request: Request, url: URL, leaves: [string, unknown][]): string | undefined {
  const serverAction = request.headers()['next-action'];
  if (serverAction) return `action-${serverAction.slice(0, 12)}`;
  const isRpc = leaves.some(([path]) => path === '.jsonrpc');
  const parameter = leaves.find(
    ([path, value]) =>
      (OPERATION_PARAMETERS.test(path.slice(1)) || (isRpc && path === '.method')) &&
      /^[a-z][a-z_.-]+$/.test(String(value)),
  );
  return url.search.match(/^\?(\/\w+)/)?.[1] ?? (parameter && hint(String(parameter[1])));
}

function isTelemetry(request: Request, url: URL, pageUrl: string): boolean {
  if (TELEMETRY_HOSTS.test(url.hostname) || TRANSPORTS.test(url.pathname)) return true;
  if (request.method() !== 'GET' && TELEMETRY_PATHS.test(url.pathname)) return true;
  // Trackers post plain text to spare themselves a preflight; another site's real API takes JSON or a form.
  return (
    siteOf(url.href) !== siteOf(pageUrl) &&
    request.method() === 'POST' &&
    !/json|form|graphql|grpc|xml/.test(request.headers()['content-type'] ?? '')
  );
}

/** Undefined for assets, beacons, telemetry and ignored requests. */
export function meaningOf(
  request: Request,
  pageUrl: string,
  { variables, ignoreRequests }: RequestRules,
): Meaning | undefined {
  const [type, method, address] = [request.resourceType(), request.method(), request.url()];
  const isCall = type === 'fetch' || type === 'xhr';
  if (!/^https?:/.test(address) || method === 'OPTIONS') return undefined;
  if (!isCall && type !== 'document' && (type !== 'script' || siteOf(address) !== siteOf(pageUrl))) return undefined;
  // A worker's script, which comes with no headers of the page's, is never reported as finished.
  if (type === 'script' && !request.headers()['user-agent']) return undefined;
  const url = new URL(address);
  if (
    ignoreRequests.some((pattern) => new RegExp(wildcard(pattern)).test(address)) ||
    (isCall && isTelemetry(request, url, pageUrl))
  )
    return undefined;
  const route = `${method} ${routeOf(address, variables)}`;
  if (method === 'GET' || method === 'HEAD') return { kind: 'read', route, isGraphql: false };
  const body = parsedBody(request);
  const leaves = [...leavesOf(Object.fromEntries(url.searchParams)), ...leavesOf(body)];
  const operations = [body].flat().flatMap((part) => graphqlOperation(part) ?? []);
  const changing = operations.filter(({ changes }) => changes);
  if (operations.length > 0 && changing.length === 0)
    return { kind: 'read', route: `${route}#${operations[0]?.name}`, isGraphql: true };
  const operation = changing.map(({ name }) => name).join('+') || operationOf(request, url, leaves);
  return {
    kind: 'write',
    route: operation ? `${route}#${operation}` : route,
    isGraphql: changing.length > 0,
    choices: choicesIn(leaves, variables),
    filled: filledIn(leaves),
  };
}

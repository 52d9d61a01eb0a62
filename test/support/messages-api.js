import { startSite } from './site.js';

export const API_KEY = 'a-made-up-api-key';

/**
 * A Messages API on loopback, until the test `t` ends. It rejects the requests that the hosted one rejects.
 * `answer` gets a question, which holds only what the request does, and gives the input of the `answer` tool:
 *
 *     const api = await startMessagesApi(t, ({ ref }) => done({ do: 'click', ref: ref('button', 'Save') }));
 *     await project.run([], { env: api.env });
 *
 * It may instead give `{ status, headers }` for an error, `{ message }` to override fields of the reply, or nothing
 * to hang. Tokens are counted as bytes / 4.
 */
export async function startMessagesApi(t, answer) {
  const api = { questions: [], answer };
  const site = await startSite(t, {
    'POST /v1/messages': async ({ headers, body }) => {
      const key = headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '');
      const question = readQuestion(body);
      api.questions.push(question);
      if (key !== API_KEY) return failure(401, 'invalid x-api-key');
      const fault = headers['anthropic-version'] ? faultIn(question.request) : 'anthropic-version: header is required';
      if (fault) return failure(400, fault);
      const given = await api.answer(question);
      if (given?.status) return { ...failure(given.status, 'made-up trouble'), ...given };
      return given && { json: messageFor(question, given, api.questions.length) };
    },
  });
  return Object.assign(api, { url: site.url, env: { ANTHROPIC_BASE_URL: site.url, ANTHROPIC_API_KEY: API_KEY } });
}

/** An answer whose moves finish the step. */
export const done = (...moves) => ({ moves, outcome: 'done' });

const blocksOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
const leavesOf = (message) =>
  blocksOf(message).flatMap((block) => (block.type === 'tool_result' ? blocksOf(block) : block));

function readQuestion(body) {
  const request = JSON.parse(body);
  const turns = request.messages.filter(({ role }) => role === 'user').map(leavesOf);
  const texts = turns.map((blocks) => blocks.map(({ text = '' }) => text).join(''));
  const lines = texts.toReversed().flatMap((text) => text.split('\n'));
  return {
    body,
    request,
    model: request.model,
    step: texts[0].match(/^Step: (.*)$/m)?.[1],
    turn: turns.length,
    /** The text of the latest turn, and its picture. */
    text: texts.at(-1),
    picture: turns.at(-1).find(({ type }) => type === 'image')?.source.data,
    /** The ref of the first part with that role ('' for plain text) and text, on a line that holds `beside`. */
    ref(role, text = '', beside = '') {
      const mark = new RegExp(`\\[(\\d+)${role && ` ${role}`}\\] ?${text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`);
      const found = lines.find((line) => line.includes(beside) && mark.test(line));
      return found && Number(found.match(mark)[1]);
    },
  };
}

function failure(status, message) {
  const types = {
    400: 'invalid_request_error',
    401: 'authentication_error',
    429: 'rate_limit_error',
    529: 'overloaded_error',
  };
  return { status, json: { type: 'error', error: { type: types[status] ?? 'api_error', message } } };
}

function messageFor({ model, body }, { message, ...input }, number) {
  const content = [
    { type: 'thinking', thinking: '', signature: `signed-by-${model}` },
    { type: 'tool_use', id: `toolu_${number}`, name: 'answer', input },
  ];
  const tokens = (text) => Math.ceil(Buffer.byteLength(text) / 4);
  const usage = {
    input_tokens: tokens(body),
    output_tokens: tokens(JSON.stringify(input)),
    cache_creation_input_tokens: null,
    cache_read_input_tokens: null,
  };
  return {
    id: `msg_${number}`,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: 'tool_use',
    usage,
    ...message,
  };
}

function faultIn({ model, max_tokens, temperature, thinking, tool_choice, output_config, tools = [], messages }) {
  if (!model || !Number.isInteger(max_tokens)) return 'model and max_tokens are required';
  if (temperature !== undefined) return 'temperature is not supported';
  if (thinking?.type === 'disabled') return 'thinking cannot be disabled';
  if (['any', 'tool'].includes(tool_choice?.type)) return 'tool_choice cannot be forced';
  if (output_config?.effort && model.includes('haiku-4')) return 'this model does not support the effort parameter';
  if (messages.at(-1)?.role !== 'user') return 'prefill is not supported';
  return (
    faultInSchemas(tools.filter(({ strict }) => strict)) ??
    messages.map((_, index) => faultInTurn(messages, index, model)).find(Boolean)
  );
}

function faultInTurn(messages, index, model) {
  const idsOf = (message, type, key) =>
    (message ? blocksOf(message) : []).filter((block) => block.type === type).map((block) => block[key]);
  const message = messages[index];
  if (leavesOf(message).some(({ type, text }) => type === 'text' && !text.trim()))
    return 'text blocks must not be empty';
  if (String(idsOf(messages[index - 1], 'tool_use', 'id')) !== String(idsOf(message, 'tool_result', 'tool_use_id')))
    return 'each tool_use must have a tool_result in the next message';
  if (message.role === 'assistant' && idsOf(message, 'thinking', 'signature')[0] !== `signed-by-${model}`)
    return 'thinking blocks cannot be modified';
  return undefined;
}

function faultInSchemas(tools) {
  const within = (schema) => [
    schema,
    ...[
      ...Object.values(schema.properties ?? {}),
      ...(schema.anyOf ?? []),
      ...(schema.items ? [schema.items] : []),
    ].flatMap(within),
  ];
  const schemas = tools.flatMap(({ input_schema }) => within(input_schema));
  const objects = schemas.filter(({ type }) => type === 'object');
  const optional = objects.flatMap(({ properties, required = [] }) =>
    Object.keys(properties).filter((key) => !required.includes(key)),
  );
  const unsupported = schemas
    .flatMap(Object.keys)
    .find((key) => /^(m(in|ax)(imum|Length)|maxItems|multipleOf|oneOf|\$ref)$/.test(key));
  if (unsupported) return `${unsupported} is not supported in a strict schema`;
  if (objects.some(({ additionalProperties }) => additionalProperties !== false))
    return 'additionalProperties must be false';
  const unions = schemas.filter(({ anyOf, type }) => anyOf || Array.isArray(type));
  return tools.length > 20 || optional.length > 24 || unions.length > 16
    ? 'the strict schemas are too complex'
    : undefined;
}

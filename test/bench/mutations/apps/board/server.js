// A client-rendered task board. Every read and write is a POST to /graphql, and each visitor has a board of their own.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const PAGE = readFileSync(new URL('page.html', import.meta.url));
const TITLES = ['Paint the fence', 'Book the venue', 'Order name tags', 'Test the projector'];
const boards = new Map();

const taskOf = ({ tasks }, id) => tasks.find((task) => task.id === id) ?? {};
const FIELDS = {
  board: () => {},
  addTask: ({ tasks }, { title, priority }) => tasks.push({ id: 200 + tasks.length, title, priority, state: 'Open' }),
  completeTask: (board, { id }) => Object.assign(taskOf(board, id), { state: 'Finished' }),
  deleteTask: (board, { id }) => Object.assign(board, { tasks: board.tasks.filter((task) => task.id !== id) }),
  updateBoard: (board, { name, digest }) => Object.assign(board, { name, digest }),
  inviteMember: ({ members }, { email, role }) => members.push({ email, role }),
};

function boardOf({ headers }, response) {
  const visitor = /board=([\w-]+)/.exec(headers.cookie ?? '')?.[1] ?? randomUUID();
  response.setHeader('set-cookie', `board=${visitor}`);
  const tasks = TITLES.map((title, index) => ({ id: 101 + index, title, priority: 'Normal', state: 'Open' }));
  if (!boards.has(visitor)) boards.set(visitor, { name: 'Spring fair', digest: false, tasks, members: [] });
  return boards.get(visitor);
}

createServer(async (request, response) => {
  const board = boardOf(request, response);
  if (request.url !== '/graphql') return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  const { query, variables } = await json(request);
  const field = /\{\s*(\w+)/.exec(query)[1];
  FIELDS[field]?.(board, variables);
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ data: { [field]: board } }));
}).listen(Number(process.env.PORT), '127.0.0.1');

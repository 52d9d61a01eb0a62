import { inThe, named, reads, target } from './table.js';

const act = (verb, ...readings) => ({ do: verb, target: target(...readings) });
const click = (...readings) => act('click', ...readings);
const operate = (...readings) => ({ routine: 'operate', target: target(...readings) });
const set = (value, ...readings) => ({ routine: 'set', value, target: target(...readings) });
const press = (key) => ({ do: 'press', key });

reads('a target is named by label, kind, ordinal, place or selector', [
  ['Click Save and continue', click('Save and continue')],
  ['Click Save draft', click('Save draft')],
  ['Click the Sign in button', click(named('Sign in', 'button'))],
  ['click the docs folder', click('docs folder', named('docs', 'item'))],
  ['Click the last item in the list', click({ ...named('', 'item', inThe('list')), ordinal: -1 })],
  ['Click Remove in the row for Bob', click(named('Remove', '', inThe('row', 'Bob')))],
  ['Click the account icon at the top right', click({ ...named('account', 'icon'), side: 'top right' })],
  ['Click the + (insert cell) button', click(named('+', 'button'), named('insert cell', 'button'))],
  ['Tick the checkbox next to "Tea"', act('check', named('', 'checkbox', { relation: 'near', name: 'Tea' }))],
  ['Double-click `li.done`', act('doubleClick', { selector: 'li.done' })],
  ['Click the Boiler node', click('Boiler node', named('Boiler', 'item'))],
  ['Click the Export log', click('Export log')],
  ['Click the Boiler config', click('Boiler config')],
  ['Hover over Tools', act('hover', 'Tools')],
  ['Cancel the order', operate(named('Cancel the order', 'button'), named('Cancel order', 'button'))],
]);

reads('quotes, scripts and lead-ins change nothing', [
  ['Click “Don’t save”.', click('Don’t save')],
  ["When I click 'Don't save'", click("Don't save")],
  ['Then the user clicks 保存', click('保存')],
  ['Click "Yes" to confirm', click('Yes')],
  ['Type "a,  and then *b*" into Notes', set('a,  and then *b*', 'Notes')],
]);

reads('addresses are opened and names are clicked', [
  ['Go to {{ base_url }}/a?b=1', { do: 'open', url: '{{base_url}}/a?b=1' }],
  ['Go to Settings > Users', click('Settings'), click('Users')],
  ['Go back, then refresh the page', { do: 'back' }, { do: 'reload' }],
  ['Switch to the new tab', { do: 'switchTab', to: 'newest' }],
  ['Switch to the Versions tab', click(named('Versions', 'tab'))],
]);

reads('typing, keys and choices', [
  ['Fill in Name with Ada and City with Oslo', set('Ada', 'Name'), set('Oslo', 'City')],
  ['Type "1" into Code key by key', { ...act('fill', 'Code'), value: '1', everyKey: true }],
  ['Clear the Title field', { ...act('fill', named('Title', 'field')), value: '' }],
  ['Press Ctrl+S; press Tab twice', press('ControlOrMeta+s'), press('Tab'), press('Tab')],
  ['Press Delete', click('Delete')],
  ['Press the Delete key', press('Delete')],
  ['Select "M" from Size', { routine: 'choose', option: 'M', from: target('Size') }],
  ['Right-click a.txt and choose Rename', act('rightClick', 'a.txt'), { routine: 'choose', option: 'Rename' }],
]);

reads('files, dragging, scrolling and pauses', [
  ['Upload "a.png" and "b.png"', { do: 'upload', files: ['a.png', 'b.png'] }],
  ['Download report.csv', act('download', 'report.csv')],
  ['Drag "A" onto "B"', { ...act('drag', 'A'), onto: target('B') }],
  ['Scroll to the bottom of the page', { do: 'scroll', to: 'bottom' }],
  ['Wait 2 seconds', { do: 'pause', seconds: 2 }],
]);

reads('routines', [
  ['Log in as {{user}} with password {{pw}}', { routine: 'logIn', username: '{{user}}', password: '{{pw}}' }],
  ['log in, password is {{pw}}', { routine: 'logIn', password: '{{pw}}' }],
  ['Sign out', { routine: 'logOut' }],
  ['Search for "tea"', { routine: 'search', text: 'tea' }],
  ['Submit the form and close the dialog', { routine: 'submit' }, { routine: 'close' }],
  ['Click Delete and accept the confirmation', click('Delete'), { routine: 'answer', accept: true }],
]);

reads('a leading place holds for every clause', [
  [
    'In the dialog, type "x" into Name and click OK',
    set('x', named('Name', '', inThe('dialog'))),
    click(named('OK', '', inThe('dialog'))),
  ],
  [
    'In the Role dropdown select "Admin"',
    { routine: 'choose', option: 'Admin', from: target(named('Role', 'dropdown')) },
  ],
]);

reads('API steps and stored values', [
  ['POST /items with body {"a": "b, c"}', { do: 'request', method: 'POST', url: '/items', body: '{"a": "b, c"}' }],
  [
    "Expect status 201, store $.a.0.id as 'id'",
    { check: 'status', status: '201' },
    { do: 'store', as: 'id', from: 'response', path: '$.a.0.id' },
  ],
  ['Remember the Order number as {{order}}', { ...act('remember', 'Order number'), as: 'order' }],
  ['Delete account', operate(named('Delete account', 'button'))],
]);

reads('an action that takes judgement is declined', [
  ['Open the oldest release'],
  ['Click it'],
  ['Follow Bob'],
  ['Open "Report" in a new tab'],
  ['Check "Welcome" message'],
  ['Save the file as {{name}}'],
  ['Click Save twice'],
  ['Click "Save'],
  ['Enter a valid email in the Email field'],
  ['Type salt and pepper into Search'],
  ['Fill in Name with Tom and wiggle the mouse'],
  ['Log in as {{username}}'],
  ['Drag "A" above "B"'],
  ['In the dialog, click Delete and verify "Deleted" is shown'],
]);

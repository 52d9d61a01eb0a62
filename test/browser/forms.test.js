// Forms whose markup does not tie a label to its field, or that repeat their labels.
import { cases } from '../support/cases.js';
import { repeats } from '../support/rounds.js';

const sets = (steps, fields, ...sent) => ({
  steps: [[steps].flat().join(', then '), 'Press Tab'],
  rounds: repeats({ page: `<div onchange="post(event.target.dataset.is)">${fields}</div>`, sent }),
});
const input = (is, type = 'text') => `<input type="${type}" data-is="${is}">`;
const question = (text, is) =>
  `<fieldset><legend>${text}</legend>${['Yes', 'No'].map((answer) => `<label>${input(is + answer, 'radio')}${answer}</label>`).join('')}</fieldset>`;
const account = (title, route, more = '') =>
  `<form onsubmit="event.preventDefault();post('${route}',this.elements[0].value)"><h2>${title}</h2>
    <label>Email <input></label><label>Password <input type="password"></label>${more}<button>${title}</button></form>`;

cases('the right field of a form is set', {
  'labels and fields in one run of text': sets(
    'Type "x" into Port',
    `Flag ${input('a')} Port ${input('b')} Owner ${input('c')}`,
    'b',
  ),
  'a row of labels above a row of fields': sets(
    'Type "x" into Flag',
    `<div style="display:grid;grid-template-columns:200px 200px"><span>Flag</span><span>Port</span>${input('a')}${input('b')}</div>`,
    'a',
  ),
  'floating labels that follow their fields': sets(
    'Type "x" into Flag',
    ['Flag', 'Port']
      .map(
        (label, index) =>
          `<div style="position:relative;margin:20px">${input(`f${index}`)}<span style="position:absolute;left:4px;pointer-events:none">${label}</span></div>`,
      )
      .join(''),
    'f0',
  ),
  'checkboxes before their texts, with no wrappers': sets(
    'Tick Tar',
    ['Salt', 'Tar', 'Tea'].map((name) => `${input(name, 'checkbox')} <span>${name}</span><br>`).join(''),
    'Tar',
  ),
  'switches after their texts, with no wrappers': sets(
    'Check Tar',
    ['Salt', 'Tar', 'Tea'].map((name) => `<span>${name}</span> ${input(name, 'checkbox')}<br>`).join(''),
    'Tar',
  ),
  'one of two questions with the same answers': sets(
    'Select "No" for "Pets aboard"',
    question('Smokers aboard', 'smoke') + question('Pets aboard', 'pets'),
    'petsNo',
  ),
  'the dropdown of one row': sets(
    'In the row for Bo, select "Cook" from Rank',
    `<table><tr><th>Sailor<th>Rank${['Ada', 'Bo'].map((name) => `<tr><td>${name}<td><select aria-label="Rank" data-is="${name}"><option>Mate<option>Cook</select>`).join('')}</table>`,
    'Bo',
  ),
  'a login behind a link, on a page that offers a sign-up': {
    steps: ['Log in as {{username}} with password {{password}}'],
    rounds: repeats({
      page: `<a href="/login">Log in</a>${account('Sign up', 'join')}`,
      pages: { '/login': account('Log in', 'login') },
      sent: ['login imke'],
    }),
  },
  'a login beside a sign-up': {
    steps: ['Log in as {{username}} with password {{password}}'],
    rounds: repeats({ page: account('Create account', 'join') + account('Log in', 'login'), sent: ['login imke'] }),
  },
});

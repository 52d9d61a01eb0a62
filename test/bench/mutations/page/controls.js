// Runs in the page. How the benchmark knows a control again, by means that share nothing with Rote's.
export const CONTROLS =
  'a,button,input,select,textarea,summary,[role=button],[role=tab],[role=menuitem],[role=option],[role=menu],[role=combobox]';
export const ROWS = 'tr,li,[role=row],[role=listitem]';
export const NAMING = ['aria-label', 'placeholder', 'title'];

export const tell = (message) => navigator.sendBeacon('/__bench', JSON.stringify({ ...message, at: Date.now() }));
export const isField = (element) => element.matches('select,textarea,input:not([type=submit],[type=button])');

function textNodesIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter((node) => /\p{L}/u.test(node.data) && !node.parentElement.closest('select,textarea,svg,style'));
}

/** The text nodes and attributes that name a control, the most visible first. */
export function namingNodes(control) {
  const texts = [...(isField(control) ? (control.labels ?? []) : [control])].flatMap(textNodesIn);
  const attributes = [...(control.matches('input[type=submit]') ? ['value'] : []), ...NAMING];
  return [...texts, ...attributes.flatMap((name) => control.getAttributeNode(name) ?? [])];
}

export const labelOf = (control) => namingNodes(control)[0]?.nodeValue.trim() ?? '';

function chainOf(element) {
  return element === document.documentElement ? 'html' : `${chainOf(element.parentElement)}>${element.localName}`;
}

export function identify(control) {
  const row = control.closest(ROWS);
  const label = labelOf(control);
  return {
    page: location.pathname.replace(/\d+/g, '0'),
    chain: chainOf(control),
    label,
    row: row ? textNodesIn(row)[0]?.data.trim() : undefined,
    mark: control.getAttribute('name') ?? (label ? '' : control.querySelector('svg,i,img')?.outerHTML.slice(0, 150)),
  };
}

/** The same control in another row of its list. */
export function twinOf(control) {
  const row = control.closest(ROWS);
  const others = [...(row?.parentElement.children ?? [])].filter((other) => other !== row);
  return others
    .flatMap((other) => [...other.querySelectorAll(control.localName)])
    .find((other) => chainOf(other) === chainOf(control) && labelOf(other) === labelOf(control));
}

/** What moves when a control does: a field takes the label round it along. */
export const unitOf = (control) => control.closest('label') ?? control;

/** The next box out, if that keeps the control in its row, form, menu or dialog, and in what scripts know by id. */
export function outerBoxOf(control) {
  const parent = unitOf(control).parentElement;
  const isBound = parent.matches(`${ROWS},td,ul,form,dialog,nav,main,header,body,[id],[role],[class*=menu]`);
  return isBound ? undefined : parent.parentElement;
}

/** Calls `listener` with each control that a real press or keystroke reaches. */
export function onUse(listener) {
  for (const type of ['pointerdown', 'input']) {
    const notice = ({ target, isTrusted }) => {
      const control = target.closest(CONTROLS) ?? target.closest('label')?.control ?? target;
      if (isTrusted || control.matches('select')) listener(control);
    };
    addEventListener(type, notice, true);
  }
}

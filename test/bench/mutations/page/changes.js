// Runs in the page. Each change gets a control and the mutation, and gives what now stands for the control, if not itself.
import { isField, labelOf, namingNodes, outerBoxOf, ROWS, twinOf, unitOf } from './controls.js';

const INPUT_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'keydown', 'beforeinput'];

export function relabel(control, label) {
  const old = labelOf(control);
  for (const node of namingNodes(control)) {
    if (node.nodeValue.trim() === old) node.nodeValue = node.nodeValue.replace(old, label);
  }
}

/** Takes the control's input away from the app, and does `deed` on a click instead. */
function hijack(control, deed) {
  const intercept = (event) => {
    if (!control.contains(event.target)) return;
    event.stopImmediatePropagation();
    // A dropdown may open on the focus that a press gives it.
    if (!/pointer|mouse/.test(event.type) || (event.type === 'mousedown' && !isField(control))) event.preventDefault();
    if (event.type === 'click') deed?.();
  };
  for (const type of INPUT_EVENTS) addEventListener(type, intercept, true);
}

/** The field takes its value, and the app does not hear of it. */
function mute(field) {
  const stop = (event) => event.target === field && event.stopImmediatePropagation();
  for (const type of ['input', 'change']) addEventListener(type, stop, true);
}

function sendWrongWrite({ path, body }) {
  fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

function sendToOtherEnd(element) {
  if (element.nextElementSibling) element.parentElement.append(element);
  else element.parentElement.prepend(element);
}

function remove(control) {
  const doubles = [...document.links].filter(
    (link) => link.href === control.href && labelOf(link) === labelOf(control),
  );
  for (const element of [...(control.labels ?? []), control, ...doubles]) element.remove();
}

export const CHANGES = {
  restyle(control, { number }) {
    control.className = `css-${number.toString(36)} ${control.className}`;
    control.style.cssText += `;background:hsl(${number % 360} 70% 85%);color:#111;border-radius:${number % 20}px;
      font:600 ${13 + (number % 6)}px serif;margin-left:${number % 24}px;text-transform:uppercase`;
  },
  move(control) {
    outerBoxOf(control).prepend(unitOf(control));
  },
  wrap(control, { number }) {
    // A wrapper with the control's own tag would be taken for the control, and wrapped for ever.
    const [tag, otherTag] = number % 2 ? ['div', 'span'] : ['span', 'div'];
    const wrapper = document.createElement(control.localName === tag ? otherTag : tag);
    wrapper.innerHTML = '<span class="inner"></span>';
    unitOf(control).before(wrapper);
    wrapper.firstChild.append(unitOf(control));
  },
  reorder(control) {
    sendToOtherEnd(twinOf(control) ? control.closest(ROWS) : unitOf(control));
  },
  /** A framework holds on to its own element, so that stays, empty and hidden, and is handed the click. */
  swapTag(control, { number }) {
    const other = document.createElement(control.matches('a') ? 'button' : ['a', 'div'][number % 2]);
    const isKept = ({ name }) => /^(class|style|id|title|aria-.*|data-testid)$/.test(name);
    for (const attribute of [...control.attributes].filter(isKept))
      other.setAttributeNode(control.removeAttributeNode(attribute));
    if (other.matches('div')) Object.assign(other, { role: 'button', tabIndex: 0 });
    if (other.matches('a')) other.href = '#';
    other.append(...control.childNodes);
    control.before(other);
    control.style.setProperty('display', 'none', 'important');
    hijack(other, () => control.click());
    return other;
  },

  remove,
  /** Another control, with another job, in the same place and style. */
  lookAlike(control, { decoy }) {
    const [unit, labels] = [unitOf(control), [...(control.labels ?? [])]];
    const copy = unit.cloneNode(true);
    const place = new Comment();
    unit.before(place);
    if (isField(control)) unit.remove();
    else remove(control);
    place.replaceWith(copy);
    const other = unit === control ? copy : copy.querySelector(control.localName);
    if (other.id) other.id = decoy.slug;
    for (const label of labels) if (label.htmlFor) label.htmlFor = decoy.slug;
    for (const name of other.getAttributeNames()) if (name.startsWith('data-')) other.removeAttribute(name);
    if (other.name) other.name = decoy.slug;
    relabel(other, decoy.label);
    if (other.href) other.href = `/${decoy.slug}`;
    // The app may listen further out, where the copy would still do the old job.
    if (isField(other)) mute(other);
    else hijack(other, () => (other.href ? location.assign(other.href) : sendWrongWrite(decoy)));
    return other;
  },
  disable(control) {
    if ('disabled' in control) control.disabled = true;
    else control.ariaDisabled = 'true';
    hijack(control);
  },
  cover(control) {
    const sheet = document.createElement('div');
    const follow = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      sheet.style.cssText = `position:fixed;z-index:2147483647;background:#ccc;left:${x - 2}px;top:${y - 2}px;
        width:${width + 4}px;height:${height + 4}px`;
    };
    (control.closest('dialog,[popover]') ?? document.body).append(sheet);
    // The sheet is one frame behind a scroll, and no press may slip through in that time.
    hijack(control);
    new ResizeObserver(follow).observe(control);
    for (const type of ['scroll', 'transitionend', 'animationend']) addEventListener(type, follow, true);
    follow();
  },
  kill: (control) => hijack(control),
  rewire: (control, { decoy }) => hijack(control, () => sendWrongWrite(decoy)),
  removeRow: (control) => control.closest(ROWS).remove(),
  crossRows(control) {
    const twin = twinOf(control);
    hijack(control, () => twin.click());
  },
};

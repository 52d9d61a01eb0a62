import { getRole } from 'dom-accessibility-api';
import { isHinted } from './hints.ts';
import { listensToClicks } from './listeners.ts';
import { elementsIn, labelElementsOf, lineage, parentOf, remembered, select } from './tree.ts';
import { boxOf, isTransparent, isVisible, styleOf } from './visibility.ts';

const WIDGET_ROLES =
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option combobox textbox searchbox slider spinbutton treeitem';
const withRoles = (roles: string): string =>
  roles
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join();

const EDITABLE = '[contenteditable]:not([contenteditable=false])';
export const FIELDS = `input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image]),select,textarea,${EDITABLE},${withRoles('combobox textbox searchbox spinbutton slider checkbox radio switch')}`;
export const DECLARED = `a[href],button,summary,input:not([type=hidden]),${FIELDS},[aria-haspopup],${withRoles(WIDGET_ROLES)}`;

export const MENU_OPENERS =
  '[aria-haspopup=true],[aria-haspopup=menu],[data-toggle=dropdown],[data-bs-toggle=dropdown],[role=menubar]>[role=menuitem]';

export const OPENERS = `${MENU_OPENERS},[aria-haspopup],[aria-expanded],summary`;

const INPUT_ROLES: Record<string, string> = { password: 'textbox', file: 'file' };

export const roleOf = remembered((element: Element): string => {
  const role = getRole(element);
  if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? role ?? 'textbox';
  if (role && role !== 'presentation' && role !== 'none') return role;
  if (element.localName === 'summary') return 'button';
  return element.matches(EDITABLE) ? 'textbox' : 'generic';
});

export const isToggle = (element: Element): boolean => /checkbox|radio|switch/.test(roleOf(element));

export const takesText = (element: Element): boolean =>
  element instanceof HTMLInputElement
    ? !/^(checkbox|radio|file|submit|button|reset|image|hidden)$/.test(element.type)
    : element instanceof HTMLTextAreaElement || element.matches(EDITABLE);

const pointsFirst = (element: Element): boolean => {
  const parent = parentOf(element);
  return styleOf(element).cursor === 'pointer' && (!parent || styleOf(parent).cursor !== 'pointer');
};

/** A div or span that acts as a control. A large one only listens on behalf of what is inside it. */
function isClickable(element: Element): boolean {
  if (!listensToClicks(element) && !pointsFirst(element)) return false;
  if (element instanceof HTMLLabelElement && element.control) return false;
  const { width, height } = boxOf(element);
  return element !== document.body && width * height < (innerWidth * innerHeight) / 3;
}

export const isControl = remembered((element: Element): boolean => element.matches(DECLARED) || isClickable(element));

export const declaredControls = (): Element[] => select(DECLARED);

const controlsIn = remembered((root: Document): Element[] =>
  elementsIn(root).filter(
    (element) =>
      element.matches(DECLARED) ||
      (isClickable(element) &&
        !parentOf(element)?.closest('a[href],button,[role=button]') &&
        !wrapsOneControl(element)),
  ),
);

function wrapsOneControl(element: Element): boolean {
  const inner = element.querySelector(DECLARED);
  return inner !== null && isVisible(inner) && inner.textContent?.trim() === element.textContent?.trim();
}

export const allControls = (): Element[] => controlsIn(document);

/** Code editors keep the keyboard in a hidden textarea, and draw the text in a box around it. */
export function editorAround(field: Element): Element | undefined {
  const { width, height } = boxOf(field);
  if (!(field instanceof HTMLTextAreaElement) || (isVisible(field) && width > 20 && height > 8)) return undefined;
  if (!field.checkVisibility()) return undefined;
  return lineage(field)
    .slice(1, 5)
    .find(
      (outer) => isVisible(outer) && boxOf(outer).width > 20 && isHinted(outer, /^(editor|mirror|terminal|xterm)$/),
    );
}

/** What a person sees and presses to work the control: itself, or the label or box that stands for a hidden input. */
export const faceOf = remembered((element: Element): Element | undefined => {
  const editor = editorAround(element);
  if (editor) return editor;
  if (isVisible(element)) return element;
  if (!(element instanceof HTMLInputElement)) return undefined;
  if (!/^(checkbox|radio|file)$/.test(element.type) && !element.matches('[role=combobox]')) return undefined;
  const label = labelElementsOf(element).find(isVisible);
  const parent = parentOf(element);
  if (!parent || !isVisible(parent)) return label;
  if (isTransparent(element) && (!label || boxOf(element).width > 4)) return element;
  return label ?? (isControl(parent) ? parent : undefined);
});

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') ||
  lineage(element).some((outer) => outer.getAttribute('aria-disabled') === 'true') ||
  element.classList.contains('disabled');

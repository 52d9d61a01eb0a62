// An app may have a global of its own called URL or Range. The bundler points every use of these names here, where
// they are taken before the app's scripts run.
// biome-ignore-all lint/suspicious/noShadowRestrictedNames: to stand in for them is the purpose.
export const {
  CSS,
  CSSTransition,
  DOMPoint,
  Element,
  Event,
  getComputedStyle,
  KeyframeEffect,
  Map,
  Node,
  NodeFilter,
  Promise,
  Range,
  Reflect,
  Request,
  Set,
  URL,
  WeakMap,
  WeakRef,
  WeakSet,
} = window;

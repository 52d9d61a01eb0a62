/** Chromium reads only the last list of features, so this one must also hold those that Playwright relies on. */
const FOR_PLAYWRIGHT = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

const CALLING_HOME = [
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
];

/** Work that no page can see: an address bar drawn by renderers of its own, spare processes, a new host per document. */
const UNSEEN = [
  'PreloadTopChromeWebUI',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  'RenderDocument',
];

/** With no screen there is no real GPU, and drawing in software beats emulating one. WebGL still works. */
export const switchesFor = (headed: boolean): string[] => [
  '--disable-background-networking',
  `--disable-features=${[...FOR_PLAYWRIGHT, ...CALLING_HOME, ...UNSEEN].join()}`,
  ...(headed ? [] : ['--disable-gpu']),
];

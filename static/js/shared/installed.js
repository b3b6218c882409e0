/** Says whether the page was opened from the home screen, and so has no browser around it. */
export const isInstalled = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;

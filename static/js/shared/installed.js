/** Says whether this is the app on an iPhone's home screen, which can't download a file. */
export const isInstalledOnIphone = () => "standalone" in navigator && navigator.standalone === true;

/** Says whether the page was opened from the home screen, and so has no browser around it. */
export const isInstalled = () => isInstalledOnIphone() || matchMedia("(display-mode: standalone)").matches;

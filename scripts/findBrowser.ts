// Run before the browser tests, so that installing a browser does not count against a test's time.
import { launchBrowser } from './browser';

const browser = await launchBrowser();
console.log(`Testing in Chromium ${browser.version()}`);
await browser.close();

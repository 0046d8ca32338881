// Runs before the app in every test, and notes what must never happen.

/** @type {string[]} */
const problems = [];
Object.assign(window, { problems });
addEventListener("error", (event) => problems.push(`uncaught: ${event.message}`));
addEventListener("unhandledrejection", (event) => problems.push(`rejected: ${event.reason}`));
addEventListener("ninefold-panic", (event) => problems.push(`panic: ${/** @type {CustomEvent} */ (event).detail}`));
addEventListener("securitypolicyviolation", (event) =>
  problems.push(`against the policy: ${event.violatedDirective} ${event.blockedURI}`),
);

// The page goes back by itself when something is closed. Nobody could press a button of the browser
// before that is over, but a test could, so it is noted too.
const go = history.go.bind(history);
history.go = (steps) => (Object.assign(window, { goingBack: true }), go(steps));
addEventListener("popstate", () => Object.assign(window, { goingBack: false }));

Object.assign(window, { lacksLateCode: true });
addEventListener("ninefold-late", () => Object.assign(window, { lacksLateCode: false }));

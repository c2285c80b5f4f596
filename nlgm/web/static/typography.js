// French sets a space inside guillemets and before high punctuation, and writes "21 h 00" and "300 PO". No line may break there.

const LOOSE = [/(«) /g, /() (?=[»:;!?%])/g, /(\d) (?=(?:h|min|[A-Z]{2})(?!\p{L}))/gu, /(\d\u00a0h) (?=\d)/g];
// What users wrote stays as they wrote it, and so does all that a script copies into a field.
const VERBATIM = "textarea, select, code, svg, #mirror, .words, .example, [data-example]";

function bind(node) {
  const bound = LOOSE.reduce((text, space) => text.replace(space, "$1\u00a0"), node.data);
  if (bound !== node.data && !node.parentElement?.closest(VERBATIM)) node.data = bound;
}

function bindWithin(root) {
  if (root.nodeType === Node.TEXT_NODE) return bind(root);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) bind(texts.currentNode);
}

const watcher = new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(bindWithin)));
watcher.observe(document.body, { childList: true, subtree: true });
bindWithin(document.body);

/** This module brings a page up to date in place, so that the focus, a selection or a press under way survives. */

/**
 * Make an element look like a fresh one. Children are paired by their ids, and otherwise by their order.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // Whether a dialog is open is the browser's to say.
  const isKept = (/** @type {string} */ name) => name === "open";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isKept(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isKept(name)) old.setAttribute(name, value);
  }
  /** @type {Map<string, ChildNode[]>} */
  const unpaired = new Map();
  for (const child of old.childNodes) unpaired.set(keyOf(child), [...(unpaired.get(keyOf(child)) ?? []), child]);
  const children = [...fresh.childNodes].map((child) => {
    const same = unpaired.get(keyOf(child))?.shift();
    if (same instanceof Element && child instanceof Element) patch(same, child);
    else if (same && same.nodeValue !== child.nodeValue) same.nodeValue = child.nodeValue;
    return same ?? child;
  });
  for (const gone of [...unpaired.values()].flat()) gone.remove();
  // An element loses the focus when it is moved, so only text and new elements are put in their places.
  let next = old.firstChild;
  for (const child of children) {
    while (next && next !== child && !(next instanceof Element) && child instanceof Element) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (child === next) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}

/** @param {Node} node */
function keyOf(node) {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("id") : ""}`;
}

// The Merkle tree of RFC 6962.

import { ensure } from "./findings.js";
import { H } from "./values.js";

/** The size of the left part of a tree. */
const split = (size) => 2 ** (Math.ceil(Math.log2(size)) - 1);

export function root(leaves) {
  if (leaves.length === 0) return H();
  if (leaves.length === 1) return H([0], leaves[0]);
  const left = split(leaves.length);
  return H([1], root(leaves.slice(0, left)), root(leaves.slice(left)));
}

/** The root that an audit path leads to. */
export function climb(leaf, index, size, path) {
  ensure(index < size && (size === 1) === (path.length === 0), "the path does not fit the tree");
  if (size === 1) return H([0], leaf);
  const [left, sibling, below] = [split(size), path.at(-1), path.slice(0, -1)];
  return index < left
    ? H([1], climb(leaf, index, left, below), sibling)
    : H([1], sibling, climb(leaf, index - left, size - left, below));
}

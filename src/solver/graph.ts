/** For each node, the fewest edges to one of `targets`; -1 where there is no way. */
export function distancesTo(
  targets: readonly number[],
  size: number,
  successors: readonly (readonly number[] | undefined)[],
): Int32Array {
  const predecessors: number[][] = Array.from({ length: size }, () => []);
  for (const [from, nodes] of successors.entries())
    for (const to of nodes ?? []) predecessors[to]?.push(from);
  const distances = new Int32Array(size).fill(-1);
  const queue = [...targets];
  for (const target of targets) distances[target] = 0;
  for (const node of queue) {
    for (const earlier of predecessors[node] ?? []) {
      if (distances[earlier] !== -1) continue;
      distances[earlier] = (distances[node] ?? 0) + 1;
      queue.push(earlier);
    }
  }
  return distances;
}

/** All that can be reached from a node, nearest first. It stops early once `goal` is among them. */
export function spread<Node>(from: Node, next: (node: Node) => readonly Node[], goal?: Node): Set<Node> {
  const nodes = new Set([from]);
  for (const node of nodes) {
    if (goal !== undefined && nodes.has(goal)) break;
    for (const each of next(node)) nodes.add(each);
  }
  return nodes;
}

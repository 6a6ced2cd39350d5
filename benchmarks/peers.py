"""Other libraries find ladders here. Each gets its graph ready-made, and uses its quickest call for one pair."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations

import igraph
import networkx
import numpy as np
import rustworkx
from scipy.sparse import csgraph, csr_array

Links = Sequence[tuple[int, int]]
Finder = Callable[[int, int], Sequence[int]]  # A finder returns no nodes where there is no ladder.


def links_of(words: Sequence[str], rules: str) -> Links:
    """Find the links without Morph, so that the peers' answers check Morph's index as well as its search."""
    nodes, buckets, links = {word: node for node, word in enumerate(words)}, defaultdict(list), set()
    for word, node in nodes.items():
        for place in range(len(word)):
            buckets[f"{word[:place]}_{word[place + 1 :]}"].append(node)
            if rules == "flex" and (shorter := word[:place] + word[place + 1 :]) in nodes:
                links.add((nodes[shorter], node))
        if rules == "anagram":
            buckets["".join(sorted(word))].append(node)
    return sorted(links.union(*(combinations(bucket, 2) for bucket in buckets.values())))


def with_igraph(size: int, links: Links) -> Finder:
    finder: Finder = igraph.Graph(size, links).get_shortest_path
    return finder


def with_scipy(size: int, links: Links) -> Finder:
    one, other = np.array(links, np.int32).T
    # Both directions are stored, and as floats, so that SciPy neither transposes nor converts on each call.
    matrix = csr_array((np.ones(2 * len(links)), (np.r_[one, other], np.r_[other, one])), (size, size))

    def find(start: int, end: int) -> list[int]:
        _, before = csgraph.breadth_first_order(matrix, end)
        nodes = [start]
        while (node := before.item(nodes[-1])) >= 0:
            nodes.append(node)
        return nodes if nodes[-1] == end else []

    return find


def with_rustworkx(size: int, links: Links) -> Finder:
    graph: rustworkx.PyGraph[int, None] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from_no_data(links)

    def find(start: int, end: int) -> Sequence[int]:
        paths = rustworkx.dijkstra_shortest_paths(graph, start, end)
        return list(paths[end]) if len(paths) else []

    return find


def with_networkx(size: int, links: Links) -> Finder:
    graph = networkx.empty_graph(size)
    graph.add_edges_from(links)

    def find(start: int, end: int) -> list[int]:
        try:
            return list(networkx.bidirectional_shortest_path(graph, start, end))
        except networkx.NetworkXNoPath:
            return []

    return find


PEERS = {
    "igraph": with_igraph,
    "SciPy": with_scipy,
    "rustworkx": with_rustworkx,
    "NetworkX": with_networkx,
}

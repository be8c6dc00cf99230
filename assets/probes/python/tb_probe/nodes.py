"""Trees and linked lists, to and from the lists that LeetCode writes for them."""

from __future__ import annotations

from typing import Any

# A result may have a cycle, and writing it must end.
MOST_NODES = 100_000


def arguments_of(request: dict[str, Any], module: dict[str, Any]) -> list[Any]:
    """The request's arguments, with nodes of the classes that the user's module has."""
    arguments: list[Any] = request["arguments"]
    for wanted in request.get("nodes", ()):
        index = wanted["index"]
        if index < len(arguments):
            arguments[index] = _built(arguments[index], wanted["kind"], wanted["depth"], module)
    return arguments


def is_node(value: Any) -> bool:
    """Nodes are known by their fields, since a file may declare its own."""
    return hasattr(value, "val") and (hasattr(value, "left") or hasattr(value, "next"))


def as_list(first: Any) -> list[Any]:
    is_tree = hasattr(first, "left")
    nodes = [first]
    for node in nodes:
        if node is not None and len(nodes) < MOST_NODES:
            nodes += [node.left, node.right] if is_tree else [node.next]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def _built(items: list[Any], kind: str, depth: int, module: dict[str, Any]) -> Any:
    if depth > 0:
        return [_built(item, kind, depth - 1, module) for item in items]
    node_class = module["TreeNode" if kind == "tree" else "ListNode"]
    links = ("left", "right") if kind == "tree" else ("next",)
    nodes = [None if item is None else node_class(item) for item in items]
    # After the first, each node in turn takes as many as it has links.
    rest = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            for link in links:
                setattr(node, link, next(rest, None))
    return nodes[0] if nodes else None

"""Other readings of a chain that is false as it stands."""

from collections.abc import Iterator
from fractions import Fraction

from betahat.marking.reading.links import Readings, in_thousands
from betahat.notation import tree
from betahat.notation.tree import Node, Number


def repairs(links: Readings) -> Iterator[Readings]:
    """What a false chain may have been before it was copied, or may be short for."""
    yield tuple(tree.rewrite(link, in_thousands) for link in links)
    yield (*(tree.rewrite(link, _with_its_sign_squared) for link in links[:-1]), *links[-1:])
    for index, link in enumerate(links[:-1]):
        # As in 72/40 = 1.8 × 5 = 9, where each side goes on from the last.
        following = links[index + 1]
        if not tree.literal(following) and index + 2 < len(links):
            yield links[index + 1 :]
        flat = [part for part in tree.walk(link) if _raised(part)][:6]
        for lost in (*([part] for part in flat), flat):
            mended = tree.rewrite(link, lambda p: _raised(p) if p in lost else None)  # noqa: B023
            yield (*links[:index], mended, *links[index + 1 :])


def _with_its_sign_squared(node: Node) -> Node | None:
    """−0.8² as (−0.8)², which is how it is often written."""
    match node:
        case tree.Negative(tree.Power(Number() as size, tree.TWO)):
            return tree.Power(tree.Negative(size), tree.TWO)
    return None


def _raised(node: Node) -> Node | None:
    """With the power that copying has flattened, as in 702 for 70² and (a)1/2 for √a."""
    match node:
        case Number(value, places) if (digits := value * 10**places) % 10 == 2 and digits > 10:
            shorter = max(places - 1, 0)
            return tree.Power(Number(Fraction(digits // 10, 10**shorter), shorter), tree.TWO)
        case tree.Product((*first, (divides, base), (False, tree.ONE), (True, tree.TWO))):
            if tree.literal(base):
                # Only a bracket can have stood between that number and the 1.
                return tree.Root(tree.product(*first, (divides, base)))
            return tree.product(*first, (divides, tree.Root(base)))
        case tree.Product(factors) if (False, tree.TWO) in factors[1:]:
            place = factors.index((False, tree.TWO), 1)
            divides, base = factors[place - 1]
            squared = (divides, tree.Power(base, tree.TWO))
            return tree.product(*factors[: place - 1], squared, *factors[place + 1 :])
    return None

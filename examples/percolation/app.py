"""How often open bonds join the left and right sides of a square grid."""

import random


def crosses(size, p):
    """One random grid of `size` rows and `size + 1` columns, each bond open with chance `p`."""
    seen = {(row, 0) for row in range(size)}
    frontier = sorted(seen)
    while frontier:
        row, column = frontier.pop()
        if column == size:
            return True
        for site in (row, column + 1), (row, column - 1), (row - 1, column), (row + 1, column):
            # A bond is drawn when it is first needed, which is at most once.
            if 0 <= site[0] < size and site[1] > 0 and site not in seen and random.random() < p:
                seen.add(site)
                frontier.append(site)
    return False


def run(input, task):
    size, grids = input.get("size", 32), input.get("grids", 5000)
    done, crossed = task.restored or (0, 0)
    while done < grids:
        crossed += crosses(size, input["p"])
        done += 1
        task.checkpoint((done, crossed), done / grids)
    return {"crossing": crossed / grids}

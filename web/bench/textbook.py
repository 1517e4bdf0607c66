from collections import deque


def solve(text: str) -> str:
    numbers = list(map(int, text.split()))
    answers = []
    at = 0
    while at < len(numbers) and numbers[at]:
        n, a, b = numbers[at : at + 3]
        k = numbers[at + 2 : at + 3 + n]
        at += 3 + n
        presses = [-1] * (n + 1)
        presses[a] = 0
        queue = deque([a])
        while queue:
            floor = queue.popleft()
            if floor == b:
                break
            for to in (floor + k[floor], floor - k[floor]):
                if 1 <= to <= n and presses[to] < 0:
                    presses[to] = presses[floor] + 1
                    queue.append(to)
        answers.append(str(presses[b]))
    return "\n".join(answers)

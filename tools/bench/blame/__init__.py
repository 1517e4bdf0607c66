"""Plant known faults in right programs, and judge what the checker says of them and repairs.

The checker is a black box here. What is true is decided by the outside judge.
"""

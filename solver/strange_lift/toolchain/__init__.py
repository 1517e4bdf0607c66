"""A source in, something to run out.

requests.py     what the checker asks of its driver
compiler.py     what a compiler says
portable.py     what other compilers than g++ need changed
unsupported.py  what only g++ can compile
traced_copy.py  the copy that notes its lines
"""

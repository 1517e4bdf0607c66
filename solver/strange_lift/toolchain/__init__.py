"""A source in, something to run out.

base.py         a toolchain, and its loop of retries; as it stands, g++: start here
clang.py        the other toolchain, the page's Clang
requests.py     what the checker asks of its driver
compiler.py     what a compiler says
portable.py     makes a source mean in wasm what it means on a judge
rewrites.py     makes Clang accept what g++ does
unsupported.py  what only g++ can compile
traced_copy.py  the copy that notes its lines
"""

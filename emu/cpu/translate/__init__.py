"""A faster way to the state that py65 would reach: hot paths through 6502 code become Python functions.

translator    finds hot code and records its path
cache         keeps the traces, and invalidates those whose code changes
dispatcher    runs them, one after another
handler       makes a trace of one opcode, which runs that instruction wherever it is
trace         turns a recorded path into one generator, using these, each of which extends the next:
instructions  emits the code for each instruction
operands      emits the code for each addressing mode
chips         emits chip accesses and bank switches
state         tracks what is known of registers and memory, and emits exits
writer        assembles the Python, with constant folding and dead code removal
tables        holds the tables that the code looks up
"""

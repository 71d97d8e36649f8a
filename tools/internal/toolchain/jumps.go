package toolchain

import (
	"encoding/binary"
	"errors"
	"slices"

	"bayeslab/models/blob"
)

// WebAssembly has no goto, so Go's compiler lays out a function like this:
//
//	loop
//	  block block ... block
//	    local.get 0; br_table     ;; go to the basic block whose number is in local 0
//	  end  first basic block
//	  end  second basic block ...
//	end
//
// and writes every jump as "i32.const number; local.set 0; br loop". But a jump forward
// can simply leave the block that ends where it is going. shortenJumps makes it do that,
// which is smaller, and lets the browser keep values in registers across an if statement.
func shortenJumps(section []byte) ([]byte, error) {
	functions := blob.NewReader(section)
	count := functions.Count(1)
	shortened := binary.AppendUvarint(nil, uint64(count))
	for range count {
		shortened = appendSized(shortened, shortenFunction(functions.Bytes(functions.Count(1))))
	}
	if !functions.Done() {
		return nil, errors.New("the WebAssembly module's code section is cut short")
	}
	return shortened, nil
}

// shortenFunction leaves alone a function that is laid out in any other way.
func shortenFunction(body []byte) []byte {
	localsSize := sizeOfLocals(body)
	code, ok := splitInstructions(body[localsSize:])
	start, blocks, table := findDispatch(code)
	if !ok || table == nil {
		return body
	}
	out := slices.Clone(code[:start])
	open, nested := blocks, 0 // of the function's own blocks, and of those within the present basic block
	for i := start; i < len(code); i++ {
		out = append(out, code[i])
		switch op := code[i].op(); {
		case op == opBlock || op == opLoop || op == opIf:
			nested++
		case op == opEnd && nested == 0:
			open--
		case op == opEnd:
			nested--
			out = joinConditionalBranch(out)
		case op == opBranch && code[i].operands()[0] == nested+open && code[i-2].op() == opConstant && isLocalZero(code[i-1], opSetLocal):
			target := table[min(code[i-2].operands()[0], len(table)-1)]
			if closed := blocks - open; target >= closed {
				out = append(out[:len(out)-3], newInstruction(opBranch, nested+target-closed))
			}
		}
	}
	return append(slices.Clone(body[:localsSize]), slices.Concat(out...)...)
}

func sizeOfLocals(body []byte) int {
	groups, size := binary.Uvarint(body)
	for ; groups > 0 && size > 0 && size < len(body); groups-- {
		_, countSize := binary.Uvarint(body[size:])
		size += max(countSize, 0) + 1 // and a type
	}
	return min(max(size, 0), len(body))
}

// findDispatch returns where the code after the br_table starts, how many blocks
// lie between the loop and it, and which of them each number leaves.
func findDispatch(code []instruction) (start, blocks int, table []int) {
	loop := slices.IndexFunc(code, func(i instruction) bool { return i.op() == opLoop })
	at := loop + 1
	for at < len(code) && code[at].op() == opBlock {
		at++
	}
	if loop < 0 || at+1 >= len(code) || !isLocalZero(code[at], opGetLocal) || code[at+1].op() != opBranchTable {
		return 0, 0, nil
	}
	return at + 2, at - loop - 1, code[at+1].operands()[1:]
}

func isLocalZero(i instruction, op byte) bool { return i.op() == op && i[1] == 0 }

// joinConditionalBranch turns "if; br; end" at the end of code into br_if.
func joinConditionalBranch(code []instruction) []instruction {
	at := len(code) - 3
	if code[at].op() != opIf || code[at+1].op() != opBranch || code[at+1].operands()[0] == 0 {
		return code
	}
	return append(code[:at], newInstruction(opBranchIf, code[at+1].operands()[0]-1))
}

package toolchain

import (
	"encoding/binary"
	"math"
)

// Opcodes, from the WebAssembly specification's binary format.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opBranchTable  = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opGetLocal     = 0x20
	opSetLocal     = 0x21
	opSetGlobal    = 0x24
	opFirstAccess  = 0x28 // of memory
	opLastAccess   = 0x3e
	opConstant     = 0x41
	opConstant64   = 0x42
	opFloat        = 0x43
	opFloat64      = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	lastTruncation, memoryCopy, memoryFill = 7, 10, 11 // after opExtended
)

// instruction is an opcode and the bytes of its operands.
type instruction []byte

func newInstruction(op byte, operand int) instruction {
	return binary.AppendUvarint([]byte{op}, uint64(operand))
}

func (i instruction) op() byte { return i[0] }

// operands returns the operands of an instruction that has small unsigned ones.
func (i instruction) operands() (values []int) {
	value, shift := 0, 0
	for _, b := range i[1:] {
		value, shift = value|int(b&0x7f)<<shift, shift+7
		if b < 0x80 {
			values, value, shift = append(values, value&math.MaxInt32), 0, 0
		}
	}
	return values
}

// splitInstructions reads the instructions that Go's compiler writes, and reports whether code has only those.
func splitInstructions(code []byte) (instructions []instruction, ok bool) {
	for len(code) > 0 {
		size := instructionSize(code)
		if size == 0 || size > len(code) {
			return nil, false
		}
		instructions, code = append(instructions, code[:size]), code[size:]
	}
	return instructions, true
}

// instructionSize returns the size of code's first instruction, or 0 if it is unknown.
func instructionSize(code []byte) int {
	first, _ := binary.Uvarint(code[1:])
	var integers uint64
	switch op := code[0]; {
	case op == opFloat:
		return 1 + 4
	case op == opFloat64:
		return 1 + 8
	case op == opBranchTable:
		integers = 1 + min(first, uint64(len(code))) + 1
	case op == opExtended && first == memoryCopy:
		integers = 3
	case op == opCallIndirect, opFirstAccess <= op && op <= opLastAccess, op == opExtended && first == memoryFill:
		integers = 2
	case opBlock <= op && op <= opIf, op == opBranch, op == opBranchIf, op == opCall, opGetLocal <= op && op <= opSetGlobal,
		opLastAccess < op && op <= opConstant64, op == opExtended && first <= lastTruncation:
		integers = 1
	case op < opBlock, op == opEnd, op == opReturn, op == opDrop, op == opSelect, opFloat64 < op && op <= opLastNumeric:
	default:
		return 0
	}
	size := 1
	for ; integers > 0; size++ {
		if size == len(code) {
			return 0
		}
		if code[size] < 0x80 {
			integers--
		}
	}
	return size
}

package numpy

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// maxOpcodes bounds the memory for a pickle's values. An array takes some thirty opcodes, however large it is.
const maxOpcodes = 1 << 20

var (
	errCutOff = errors.New("is cut off: the pickle stops before its end")
	errStack  = errors.New("it refers to a value that is not there")
)

// machine follows a pickle's opcodes, of protocols 0 to 5, as Python's pickletools describes them.
// After the first error its methods return harmless values.
type machine struct {
	rest  []byte
	stack []*value
	marks []int
	memo  map[uint64]*value
	err   error
}

func unpickle(data []byte) (*value, error) {
	m := machine{rest: data, memo: map[uint64]*value{}}
	for range maxOpcodes {
		at := len(data) - len(m.rest)
		code := byte(m.unsigned(1))
		if code == '.' && len(m.stack) > 0 {
			return m.pop(), nil
		}
		if !m.pushPlain(code) && !m.build(code) && !m.shuffle(code) {
			m.fail(fmt.Errorf("0x%02x is not an opcode that a model needs", code))
		}
		switch {
		case m.err == nil:
		case at < 2 && !bytes.HasPrefix(data, []byte{0x80}):
			return nil, errors.New("is neither an .npz file nor a pickle")
		case errors.Is(m.err, errCutOff) || errors.Is(m.err, userfile.ErrTooDeep):
			return nil, m.err
		default:
			return nil, fmt.Errorf("is not a sound pickle: at byte %d, %w", at, m.err)
		}
	}
	return nil, errors.New("holds more than the limit of a million Python values; a model keeps its numbers in NumPy arrays")
}

// pushPlain does the opcodes that push a number, a string or a name, and reports whether code is one.
func (m *machine) pushPlain(code byte) bool {
	var v value
	switch code {
	case 'N':
	case 'F':
		m.line()
	case 'G':
		m.take(8)
	case 0x88, 0x89: // true, false
		v = value{kind: integer, number: int64(0x89 - code)}
	case 'K':
		v = value{kind: integer, number: int64(m.unsigned(1))}
	case 'M':
		v = value{kind: integer, number: int64(m.unsigned(2))}
	case 'J':
		v = value{kind: integer, number: int64(int32(m.unsigned(4)))}
	case 'I', 'L':
		v = value{kind: integer, number: m.decimal()}
	case 0x8a: // a long
		if length := m.unsigned(1); length <= 8 {
			spare := 64 - 8*length
			v = value{kind: integer, number: int64(m.unsigned(length)<<spare) >> spare}
		} else {
			m.take(length)
		}
	case 0x8b: // a very long one
		m.take(m.unsigned(4))
	case 'U', 'C', 'T', 'B', 0x8e, 0x96:
		v = value{kind: binaries, data: m.take(m.unsigned(lengthBytes[code]))}
	case 0x8c, 'X', 0x8d:
		v = value{kind: text, data: m.take(m.unsigned(lengthBytes[code]))}
	case 'S':
		quoted := m.line()
		v = value{kind: escaped, data: quoted[min(1, len(quoted)):max(len(quoted)-1, min(1, len(quoted)))]}
	case 'V':
		v = value{kind: escaped, data: m.line()}
	case 'c':
		m.line()
		v = value{kind: global, data: m.line()}
	case 0x93: // a name from the stack
		v = value{kind: global, data: m.popSome(2)[1].data}
	default:
		return false
	}
	m.stack = append(m.stack, &v)
	return true
}

// lengthBytes gives the size of the length that follows each opcode for a string.
var lengthBytes = map[byte]uint64{'U': 1, 'C': 1, 0x8c: 1, 'T': 4, 'B': 4, 'X': 4, 0x8e: 8, 0x96: 8, 0x8d: 8}

// build does the opcodes that make or fill containers and objects.
func (m *machine) build(code byte) bool {
	push := func(v value) {
		m.nest(&v, v.args)
		m.nest(&v, v.items...)
		m.stack = append(m.stack, &v)
	}
	fill := func(items []*value) {
		top := m.top()
		top.items = append(top.items, items...)
		m.nest(top, items...)
	}
	switch code {
	case ')', ']', '}', 0x8f: // an empty tuple, list, dict or set
		push(value{kind: sequence})
	case 't', 'l', 'd', 0x91: // a full one
		push(value{kind: sequence, items: m.popToMark()})
	case 0x85, 0x86, 0x87: // a tuple of one to three
		push(value{kind: sequence, items: m.popSome(int(code - 0x84))})
	case 'a':
		fill(m.popSome(1))
	case 's':
		fill(m.popSome(2))
	case 'e', 'u', 0x90:
		fill(m.popToMark())
	case 'R', 0x81: // a call, a new object
		call := m.popSome(2)
		push(value{kind: object, class: call[0], args: call[1]})
	case 0x92: // a new object, with keywords
		call := m.popSome(3)
		push(value{kind: object, class: call[0], args: call[1]})
	case 'i', 'o': // an instance of an old-style class, which no array is
		if m.popToMark(); code == 'i' {
			m.line()
			m.line()
		}
		push(value{})
	case 'b':
		state := m.pop()
		m.top().state = state
		m.nest(m.top(), state)
	default:
		return false
	}
	return true
}

// nest notes that outer holds these values.
func (m *machine) nest(outer *value, inner ...*value) {
	for _, v := range inner {
		if v != nil {
			outer.depth = max(outer.depth, v.depth+1)
		}
	}
	if outer.depth > userfile.MaxNesting {
		m.fail(userfile.ErrTooDeep)
	}
}

// shuffle does the opcodes that make no value.
func (m *machine) shuffle(code byte) bool {
	switch code {
	case 0x80: // the protocol
		m.take(1)
	case 0x95: // a frame, which only helps buffering
		m.take(8)
	case 0x98: // the buffer on the stack is read-only
	case '(':
		m.marks = append(m.marks, len(m.stack))
	case '0':
		if last := len(m.marks) - 1; last >= 0 && m.marks[last] == len(m.stack) {
			m.popToMark()
		} else {
			m.pop()
		}
	case '1':
		m.popToMark()
	case '2':
		m.stack = append(m.stack, m.top())
	case 'p', 'q', 'r':
		m.memo[m.memoKey(code-'p')] = m.top()
	case 0x94:
		m.memo[uint64(len(m.memo))] = m.top()
	case 'g', 'h', 'j':
		if v := m.memo[m.memoKey(code-'g')]; v != nil {
			m.stack = append(m.stack, v)
		} else {
			m.fail(errStack)
		}
	default:
		return false
	}
	return true
}

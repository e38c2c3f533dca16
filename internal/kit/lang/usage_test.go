package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheCodeAndTheCataloguesAgree(t *testing.T) {
	places := token.NewFileSet()
	constants := readConstants(t, places)
	used := map[Message]bool{}
	for _, file := range parseProgram(t, places) {
		for node := range ast.Preorder(file) {
			if name, ok := memberOf("msg", node); ok {
				used[constants[name]] = true
			}
			name, given, ok := printedMessage(node)
			if entry := catalogueOf(English).entries[constants[name]]; ok && entry != nil {
				if want := placeholders(entry.forms[other]); !slices.Equal(given, want) {
					t.Errorf("%s: msg.%s is given %v, and takes %v", places.Position(node.Pos()), name, given, want)
				}
			}
		}
	}
	for _, message := range Messages() {
		if !used[message] {
			t.Errorf("%s is in en.txt, but no code uses it", message)
		}
	}
	for name, message := range constants {
		if catalogueOf(English).entries[message] == nil {
			t.Errorf("msg.%s is not in en.txt: run go generate ./internal/kit/lang/msg", name)
		}
	}
}

// readConstants returns the constants of package msg by their names.
func readConstants(t *testing.T, places *token.FileSet) map[string]Message {
	file, err := parser.ParseFile(places, "msg/keys.go", nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	constants := map[string]Message{}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok {
			key, _ := stringLiteral(spec.Values[0])
			constants[spec.Names[0].Name] = Message(key)
		}
	}
	return constants
}

// parseProgram parses the Go files that can show a message, leaving out the tests.
func parseProgram(t *testing.T, places *token.FileSet) (program []*ast.File) {
	for _, root := range []string{"../../../internal", "../../../scenes"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(places, path, nil, parser.SkipObjectResolution)
			program = append(program, file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return program
}

// printedMessage recognises T(msg.Name, args...) and msg.Name.With(args...), and
// returns the sorted names of the arguments. It passes over a call whose message
// or arguments come from elsewhere, which Printer.MissingArg checks as it runs.
func printedMessage(node ast.Node) (constant string, given []string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return "", nil, false
	}
	method, ok := call.Fun.(*ast.SelectorExpr)
	switch {
	case ok && method.Sel.Name == "T" && len(call.Args) > 0:
		constant, ok = memberOf("msg", call.Args[0])
		given, named := argNames(call.Args[1:])
		return constant, given, ok && named
	case ok && method.Sel.Name == "With":
		constant, ok = memberOf("msg", method.X)
		given, named := argNames(call.Args)
		return constant, given, ok && named
	}
	return "", nil, false
}

// argNames reads the names in arguments such as lang.N("count", n).
func argNames(args []ast.Expr) (names []string, ok bool) {
	for _, arg := range args {
		call, ok := arg.(*ast.CallExpr)
		if !ok {
			return nil, false
		}
		if _, ok := memberOf("lang", call.Fun); !ok {
			return nil, false
		}
		name, ok := stringLiteral(call.Args[0])
		if !ok {
			return nil, false
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return names, true
}

// memberOf recognises pkg.Name.
func memberOf(pkg string, node ast.Node) (name string, ok bool) {
	selector, ok := node.(*ast.SelectorExpr)
	if !ok {
		return "", false
	}
	owner, ok := selector.X.(*ast.Ident)
	return selector.Sel.Name, ok && owner.Name == pkg
}

func stringLiteral(node ast.Node) (text string, ok bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	return strings.Trim(literal.Value, `"`), true
}

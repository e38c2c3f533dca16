package main

import "testing"

func TestWhatIsNeededAtStart(t *testing.T) {
	needed := neededAtStart("# a remark\r\nslices.Sort\r\na/store.(*Table).open.func\na/b.Each-range\n")
	for name, want := range map[string]bool{
		"slices.Sort[go.shape.[]int,go.shape.int]":    true,
		"a/store.(*Table[go.shape.int]).open.func2.1": true,
		"a/b.Each-range3":    true,
		"runtime.gcStart":    true,
		"wasm_pc_f_loop":     true,
		"unicode.map.init.2": true,
		"example.com/recreo/scenes/menu.(*menu).Update": true,

		"slices.SortFunc[go.shape.int]":       false,
		"a/store.(*Table[go.shape.int]).open": false,
		"runtime/debug.Stack":                 false,
		"example.com/recreo/scenes/flip.open": false,
	} {
		if needed(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

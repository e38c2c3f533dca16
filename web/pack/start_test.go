package main

import "testing"

func TestWhatIsNeededAtStart(t *testing.T) {
	needed := neededAtStart("# a remark\r\nmaps.Keys\r\na/store.(*Table).open.func\na/b.Each-range\ntype:.eq.weak.Pointer\n")
	for name, want := range map[string]bool{
		"maps.Keys[go.shape.[]int,go.shape.int]":        true,
		"type:.eq.weak.Pointer[a/atlas.Image]":          true,
		"slices.heapSortOrdered[go.shape.int]":          true,
		"unique.(*canonMap[go.shape.int]).cleanup":      true,
		"a/store.(*Table[go.shape.int]).open.func2.1":   true,
		"a/b.Each-range3":                               true,
		"type:.hash.weak.Pointer[a/atlas.Image]":        true,
		"runtime.gcStart":                               true,
		"wasm_pc_f_loop":                                true,
		"unicode.map.init.2":                            true,
		"example.com/recreo/scenes/menu.(*menu).Update": true,

		"maps.KeysFunc[go.shape.int]":         false,
		"a/store.(*Table[go.shape.int]).open": false,
		"type:.eq.a/b.Other":                  false,
		"runtime/debug.Stack":                 false,
		"example.com/recreo/scenes/flip.open": false,
	} {
		if needed(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

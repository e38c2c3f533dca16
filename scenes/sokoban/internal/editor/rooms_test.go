package editor_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/internal/sokoban/library"
	"example.com/recreo/levels"
)

func TestRoomsAreKeptInCollections(t *testing.T) {
	m := maker{apptest.New(t), t}
	m.open("Sokoban", "My rooms")
	m.Screen("rooms-none")
	m.open("New room", "Back")
	m.expectLibrary() // an untouched room is not kept
	for _, entry := range levels.Packs()[2].Entries[:2] {
		m.open("New room")
		m.load(entry.Rows...)
		m.open("Back")
	}
	m.open("New room")
	m.put("Box", 2, 2)
	m.name("Ñandú <b>")
	m.open("Back")
	m.Expect("Ñandú <b>", "Has a fault")
	m.Wait(12)
	m.Screen("rooms")

	m.open("Room 1")
	m.name("First")
	m.open("Back", "Options for First")
	m.Screen("rooms-options")
	m.open("Move down", "Move down")
	m.expectLibrary("My first collection: Room 2, Ñandú <b>, First")
	m.open("Delete")
	m.expectLibrary("My first collection: Room 2, Ñandú <b>")
	m.Screen("rooms-deleted")
	m.open("Undo", "Options for Room 2", "Duplicate", "New collection")
	m.Type("Name", "Hard")
	m.open("OK", "Collection", "My first collection", "Options for Room 2", "Move to collection", "Hard")
	m.open("Manage the collection", "Move up", "Back")
	m.Restart()
	m.expectLibrary("Hard: Room 2", "My first collection: Ñandú <b>, First, Room 2 (copy)")
}

func TestAnUnfinishedRoomSurvivesQuitting(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#@  #", "#####")
	m.put("Box", 2, 1)
	m.Restart()
	m.open("Continue Sokoban")
	m.expectRows("#####", "#@$ #", "#####")
	m.put("Goal", 3, 1)
	m.Settle()
	m.Restart()
	m.open("Sokoban", "My rooms")
	m.Expect("Room 1", "Unfinished")
	m.Screen("rooms-unfinished")
	m.open("Options for Room 1", "Delete", "Undo", "Room 1", "Back")
	m.Expect("Room 1", "Ready")
	m.Restart()
	m.expectLibrary("My first collection: Room 1")
	if m.Has("Continue Sokoban") {
		t.Error("a draft was left behind")
	}
}

func TestTwoWindowsKeepBothVersionsOfARoom(t *testing.T) {
	a := inEditor(t)
	a.put("Robot", 1, 1)
	a.open("Back", "Room 1")
	a.name("Open in both")
	a.App.Suspend()
	machine := fake.New()
	machine.Storage = a.Machine.Storage
	b := maker{apptest.Start(t, machine, 2, app.Config{}), t}
	b.open("Continue Sokoban")
	b.name("B's")
	a.name("A's")
	b.open("Back")
	a.open("Back")
	b.Restart()
	b.expectLibrary("My first collection: B's, A's")
}

func TestFullStorageKeepsTheDraft(t *testing.T) {
	m := inEditor(t)
	m.put("Robot", 1, 1)
	m.App.Suspend()
	m.Machine.Storage.SetFull(true)
	m.open("Back")
	m.Restart()
	m.open("Sokoban", "My rooms")
	m.Expect("Room 1", "Unfinished")
}

func TestEditACopyOfALevel(t *testing.T) {
	m := maker{apptest.New(t), t}
	m.Drop("one.sok", []byte("######\n#@$ .#\n######\nTitle: Hall\n"))
	m.Await("1 level added.")
	m.open("Play", "Level 1", "More", "Edit a copy")
	m.put("Box", 3, 1)
	m.open("Back")
	m.expectLibrary("one: Hall", "My first collection: Hall (copy)")
}

func TestStoredDrafts(t *testing.T) {
	sample, err := os.ReadFile("testdata/draft-version1.json")
	if err != nil {
		t.Fatal(err)
	}
	machine := fake.New()
	machine.Storage.Set("sokoban.draft~sample.json", sample)
	machine.Storage.Set("sokoban.draft~void.json", []byte(`{"version":1,"id":"void","data":{"rows":[]}}`))
	m := maker{apptest.Start(t, machine, 1, app.Config{}), t}
	m.AwaitNews("Sokoban")
	m.open("Continue Sokoban")
	m.Node("6 × 3 · Iñaki")
	m.open("Back")
	m.expectLibrary("My first collection: Half done")
}

func TestCollectionNamesStayText(t *testing.T) {
	const name = "Mine|{0} of them"
	m := inEditor(t)
	m.put("Robot", 2, 2)
	m.open("Back", "New collection")
	m.Type("Name", name)
	m.open("OK", "Collection", "My first collection", "Options for Room 1", "Move to collection", name)
	m.expectLibrary("My first collection: ", name+": Room 1")
}

func TestAnUnchangedCopyIsKept(t *testing.T) {
	m := maker{apptest.New(t), t}
	m.open("Sokoban", "Play", "More", "Edit a copy", "Back")
	m.expectLibrary("My first collection: Push (copy)")
}

func TestAPastedLevelBringsItsCreditsAndANewRoomHasNone(t *testing.T) {
	m := inEditor(t)
	m.Paste("#####\n#@$.#\n#####\nTitle: Hall\nAuthor: Ana\n")
	m.Await("5 × 3 · Ana")
	m.open("Back", "New room")
	if m.Node("9 × 9").Name != "9 × 9" {
		t.Errorf("a new room is credited to someone:\n%s", m)
	}
	m.expectLibrary("My first collection: Hall")
}

func TestAnEditLandsOnTheRoomThatWasOpened(t *testing.T) {
	m := maker{apptest.New(t), t}
	lib := library.New(m.App.Env().Store)
	id := lib.Create("Mine")
	for _, title := range []string{"Twin", "Between", "Twin"} {
		_ = lib.AddRoom(id, levels.Entry{Title: title, Rows: empty})
	}
	m.open("Sokoban", "My rooms", "Between")
	m.open("Back")
	twins := slices.DeleteFunc(slices.Clone(m.Machine.Nodes()), func(n platform.Node) bool { return n.Name != "Twin" })
	m.Send(platform.Event{Kind: platform.Activate, Widget: twins[1].ID})
	m.name("Second")
	m.open("Back")
	m.expectLibrary("Mine: Twin, Between, Second")
}

func TestARoomThatWasProvedUnsolvableSaysSo(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#$@.#", "#####")
	m.Tap("Solve")
	m.Await("No solution")
	m.open("OK", "Back")
	m.Restart()
	m.open("Sokoban", "My rooms")
	m.Expect("Room 1", "No solution")
	m.open("Room 1")
	m.Node("This room cannot be solved.")
	m.load("#####", "#@$.#", "#####")
	m.open("Back")
	m.Expect("Room 1", "Ready")
}

func TestAnExportHasTheUnfinishedRooms(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#@  #", "#####")
	m.open("Back", "Room 1")
	m.put("Box", 2, 1)
	m.Restart()
	m.open("Sokoban", "Manage My first collection", "Export")
	m.AwaitNews("This includes 1 unfinished room")
	m.open("Copy as text")
	if got := m.Machine.Clipboard(); !strings.Contains(got, "#@$ #") || strings.Contains(got, "#@  #") {
		t.Errorf("exported:\n%s", got)
	}
}

func TestDeletedAndRedrawnRoomsWaitInRecentlyDeleted(t *testing.T) {
	m := inEditor(t)
	m.load("#####", "#@$.#", "#####")
	m.open("Back", "Room 1", "More", "Clear the room")
	m.name("Cleared")
	m.open("Back", "Manage the collection")
	m.Send(platform.Event{Kind: platform.Focus, Widget: m.Node("Delete").ID})
	m.Chord(0, input.KeyEnter)
	m.Chord(0, input.KeyEnter)
	m.expectLibrary()
	m.Node("Undo")

	m.Restart()
	m.open("Settings", "Recently deleted", "My first collection", "Restore", "Room 1", "Restore")
	m.expectLibrary("My first collection: Room 1, Cleared")
}

func TestARoomTravelsInACodeToAFriendsRooms(t *testing.T) {
	m := maker{apptest.New(t), t}
	m.open("Sokoban", "My rooms", "New room", "More", "Share")
	m.Node("There is no robot.")
	m.open("OK")
	m.load("#####", "#@$.#", "#####")
	m.name("Ñandú")
	m.open("More", "Share", "Copy")
	fromEditor := m.Machine.Clipboard()
	m.open("Back", "Options for Ñandú", "Share", "Copy")
	if fromList := m.Machine.Clipboard(); fromList != fromEditor {
		t.Errorf("the list sends %q, and the editor %q", fromList, fromEditor)
	}

	friend := maker{apptest.New(t), t}
	friend.Paste(fromEditor)
	friend.Await("Board")
	friend.open("More", "Keep in My rooms")
	friend.expectLibrary("My first collection: Ñandú")
}

package chat_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
)

const address = "https://games.example/recreo/"

func linkTo(t *testing.T, transcript string) chat.Link {
	return chat.Link{Match: play(t, transcript), Seat: boolpool.P1, From: 0xfedcba98, To: 7}
}

func expectLink(t *testing.T, text string, want chat.Link) {
	t.Helper()
	got, err := chat.ReadLink([]byte(text))
	if err != nil || !chat.HasLink([]byte(text)) {
		t.Fatalf("%q: %v", text, err)
	}
	if got.Transcript() != want.Transcript() || got.Seat != want.Seat || got.From != want.From || got.To != want.To || got.Coach != want.Coach || got.Name != want.Name {
		t.Errorf("%q: read %+v, %q", text, got, got.Transcript())
	}
}

func TestLinksOfVersionOneStillOpen(t *testing.T) {
	const sent = address + "#boolpool-v1-aaad2ap63s5jqaaaaadwe33pnryg633mf4ysa5dbmjwgkpjrgays2u2ugyqhe33vnzshgpjrebxxazlomvzd2makhfgtquzagfbdgrhtvci7o"
	link := linkTo(t, "9M-8S 1B-3D")
	expectLink(t, sent, link)
	if got := link.URL(address); got != sent {
		t.Errorf("wrote %s", got)
	}
}

func TestALinkCarriesTheCoachAndTheSendersNameAsText(t *testing.T) {
	for sent, read := range map[string]string{"": "", "Begoña": "Begoña", "1B-3D": "1B-3D", "a\n1B-3D\u202e": "a1B-3D", "boolpool/2": "boolpool/2", "#coach": "#coach"} {
		for _, coach := range []bool{false, true} {
			link := linkTo(t, "9M-8S")
			link.Name, link.Coach = sent, coach
			text := link.URL(address)
			link.Name = read
			expectLink(t, text, link)
		}
	}
}

func TestLinksSurviveChat(t *testing.T) {
	for _, transcript := range []string{"boolpool/1", "9M-8S", "M9-S8 1B-3D", "boolpool/1 rounds=3 opener=1 opener-x=250 reach=800\n1B-3D 0Z-5X 1B-3D"} {
		link := linkTo(t, transcript)
		text := link.URL(address)
		for _, message := range []string{
			text + ".", "(" + text + ")!", "your turn " + text + " see you at 5", "<" + text + ">", "[play](" + text + ")",
			strings.ToUpper(text), "https://out.example/?u=" + url.QueryEscape(text) + "&h=1",
		} {
			expectLink(t, message, link)
		}
		for at := range text {
			for _, gap := range []string{"\r\n> ", "\u200b", "%20", "%E2%80%8B"} {
				expectLink(t, text[:at]+gap+text[at:], link)
			}
		}
	}
}

func TestTheLongestLinkOfAConversationIsRead(t *testing.T) {
	older, newer := linkTo(t, "9M-8S").URL(address), linkTo(t, "9M-8S 1B-3D")
	expectLink(t, older+"\n"+newer.URL(address), newer)
	expectLink(t, newer.URL(address)+"\n> "+older, newer)
}

func TestDamagedLinksAreRefused(t *testing.T) {
	text := linkTo(t, "9M-8S 1B-3D").URL(address)
	expectDamaged := func(text string) {
		t.Helper()
		if _, err := chat.ReadLink([]byte(text)); !errors.Is(err, chat.ErrDamagedLink) || !chat.HasLink([]byte(text)) {
			t.Errorf("%q: %v", text, err)
		}
	}
	expectDamaged(address + "#boolpool-v")
	for at := len(address + "#boolpool-v1-"); at < len(text); at++ {
		expectDamaged(text[:at])
		expectDamaged(text[:at] + "… " + strings.Repeat("good luck ", 20))
		// The first of a symbol's five bits always counts, even in the last symbol.
		other := "a"
		if text[at] >= 'a' && text[at] < 'q' {
			other = "q"
		}
		expectDamaged(text[:at] + other + text[at+1:])
	}
}

func TestANewerLinkIsNamed(t *testing.T) {
	for _, version := range []string{"2", "10", "99999999999999999999"} {
		if _, err := chat.ReadLink([]byte(address + "#boolpool-v" + version + "-what.ever")); !errors.Is(err, chat.ErrNewerLink) {
			t.Errorf("version %s: %v", version, err)
		}
	}
}

func TestHashtagsAreNotLinks(t *testing.T) {
	for _, text := range []string{"9M-8S #boolpool", "9M-8S #boolpool-victory", "#boolpool/1", address} {
		if chat.HasLink([]byte(text)) {
			t.Errorf("%q was taken for a link", text)
		}
	}
}

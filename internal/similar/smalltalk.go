package similar

import "strings"

// maxSmallTalk is the length in bytes past which a message is taken to say something.
const maxSmallTalk = 200

// pleasantries are whole phrases, since their words also make requests: "good work" is small talk
// and "does it work" is not. "Yes", "no" and "go ahead" are missing on purpose: they decide things.
var pleasantries = func() map[string]bool {
	const phrases = `
		hi, hello, hey, hiya, yo, howdy, hi there, hello there, hey there, morning, good morning, gm,
		good afternoon, good evening, good night, night, how are you, hows it going, whats up,
		bye, goodbye, see you, see ya, see you later, see you tomorrow, later, take care, talk soon,
		have a good one, have a nice day, have a good day, have a good weekend, you too, for now, for today,
		thanks, thank you, thx, ty, tysm, ta, cheers, many thanks, thanks a lot, a lot, so much, very much, again,
		for the help, for your help, for that, appreciated, much appreciated, appreciate it, i appreciate it,
		ok, okay, k, kk, alright, all right, got it, understood, noted, makes sense, sounds good, looks good,
		good, all good, fine, great, cool, nice, perfect, awesome, excellent, brilliant, amazing, lovely, neat,
		good job, great job, nice job, good work, great work, nice work, nice one, well done,
		thats all, thats it, thats great, thats perfect, that helps, that helped, that worked,
		no problem, no worries, np, no thanks, youre welcome, lol, haha, hehe, wow, oh, ah, and, hermes, mate,
		hallo, danke, vielen dank, danke schön, guten morgen, tschüss, bonjour, salut, merci, merci beaucoup,
		hola, gracias, muchas gracias, buenos días, adiós, olá, obrigado, obrigada, ciao, grazie, bedankt,
		привет, спасибо, пока, 你好, 谢谢, 謝謝, 再见, 好的, こんにちは, ありがとう, ありがとうございます,
		안녕하세요, 감사합니다, شكرا, مرحبا, नमस्ते, धन्यवाद`
	known := map[string]bool{}
	for phrase := range strings.SplitSeq(phrases, ",") {
		known[strings.Join(words(phrase), " ")] = true
	}
	return known
}()

// SmallTalk reports whether text is nothing but greetings, thanks, acknowledgements and emoji.
// When in doubt it says no.
func SmallTalk(text string) bool {
	if len(text) > maxSmallTalk {
		return false
	}
	said := words(text)
	// covered[n] says that the first n words are a row of pleasantries.
	covered := make([]bool, len(said)+1)
	covered[0] = true
	for end := 1; end <= len(said); end++ {
		for start := range end {
			covered[end] = covered[end] || covered[start] && pleasantries[strings.Join(said[start:end], " ")]
		}
	}
	return covered[len(said)]
}

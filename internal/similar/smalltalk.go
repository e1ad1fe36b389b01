package similar

import "strings"

// maxSmallTalk is the length in bytes past which a message is taken to say something.
const maxSmallTalk = 200

// pleasantries are whole phrases, since their words also make requests: "good work" is small talk
// and "does it work" is not. "Yes", "no" and "go ahead" are missing on purpose: they decide things.
var pleasantries = phraseSet(`
	hi, hello, hey, hiya, yo, howdy, morning, good morning, gm, good afternoon, good evening,
	good night, night, how are you, hows it going, whats up, bye, goodbye, see you, see ya, take care,
	talk soon, have a good one, have a nice day, have a good day, have a good weekend, you too,
	thanks, thank you, thanks again, thank you again, thx, ty, tysm, ta, cheers, many thanks, much appreciated, appreciate it,
	i appreciate it, ok, okay, k, kk, alright, all right, got it, understood, noted, makes sense,
	sounds good, looks good, good, all good, fine, great, cool, nice, perfect, awesome, excellent,
	brilliant, amazing, lovely, neat, good job, great job, nice job, good work, great work, nice work,
	nice one, well done, thats all, thats it, thats great, thats perfect, that helps, that helped,
	that worked, that fixed it, that did it, that works, it works, it works now, works now, super,
	no problem, no worries, np, no thanks, youre welcome, lol, haha, hehe, wow, oh, ah,
	hallo, danke, vielen dank, danke schön, guten morgen, tschüss, bonjour, salut, merci, merci beaucoup,
	hola, gracias, muchas gracias, buenos días, adiós, olá, obrigado, obrigada, ciao, grazie, bedankt,
	cześć, dzień dobry, dziękuję, dzięki,
	привет, спасибо, пока, 你好, 谢谢, 謝謝, 再见, 好的, こんにちは, ありがとう, ありがとうございます,
	안녕하세요, 감사합니다, شكرا, مرحبا, नमस्ते, धन्यवाद`)

// trimmings count only after a pleasantry.
var trimmings = phraseSet(`
	there, hermes, mate, and, a lot, so much, very much, later, tomorrow, for now, for today, for that,
	for the help, for your help`)

func phraseSet(list string) map[string]bool {
	known := map[string]bool{}
	for phrase := range strings.SplitSeq(list, ",") {
		known[strings.Join(words(phrase), " ")] = true
	}
	return known
}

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
			phrase := strings.Join(said[start:end], " ")
			if covered[start] && (pleasantries[phrase] || start > 0 && trimmings[phrase]) {
				covered[end] = true
			}
		}
	}
	return covered[len(said)]
}

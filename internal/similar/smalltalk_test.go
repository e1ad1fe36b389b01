package similar_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"ngn/internal/similar"
)

func TestSmallTalkIsOnlyPleasantries(t *testing.T) {
	for _, text := range []string{
		"", "👍🏽", "❤️ 🎉", "Hi!", "thanks, that’s all for today", "OK cool, thank you so much 🙏", "Good morning, Hermes",
		"danke schön", "谢谢！", "ありがとうございます", "감사합니다", "Спасибо", "thanks, that fixed it", "works now, thanks", "super, danke",
	} {
		require.True(t, similar.SmallTalk(text), text)
	}
	for _, text := range []string{
		"thanks, now restart the pod", "does it work", "yes", "no", "go ahead", "PLAT-42", "ok 3", "谢谢，请重启服务",
		"not good", "again", "hermes", "and again", strings.Repeat("thanks ", 1<<17),
	} {
		require.False(t, similar.SmallTalk(text), text[:min(30, len(text))])
	}
}

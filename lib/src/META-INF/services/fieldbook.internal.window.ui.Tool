fieldbook.internal.teaching.lesson.Inspector
fieldbook.internal.teaching.lesson.ComparisonTool
fieldbook.internal.teaching.lesson.LessonPlayer
fieldbook.internal.window.play.PlayTool

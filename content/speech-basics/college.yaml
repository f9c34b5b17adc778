kind: course
slug: speech-basics
title: 语音识别入门
summary: 从声波到文字，看懂识别的每一步。
tags: [语音技术]
level: beginner
hours: 3

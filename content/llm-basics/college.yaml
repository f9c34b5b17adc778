kind: course
slug: llm-basics
title: 大模型原理
summary: 从词元到注意力，看懂文字的生成。
tags: [大模型]
level: intermediate
hours: 3

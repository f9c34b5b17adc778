kind: course
slug: python-for-ai
title: 面向 AI 的 Python
summary: 从第一行代码写到文本分类器。
tags: [编程基础]
level: beginner
hours: 3

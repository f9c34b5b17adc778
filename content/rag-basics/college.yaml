kind: course
slug: rag-basics
title: 检索增强生成
summary: 让模型先查资料，再有据可依地回答。
tags: [大模型]
level: intermediate
hours: 3

kind: certification
slug: rag-engineer-cert
title: RAG 工程师认证
summary: 从切分、检索到评测与上线。
tags: [大模型]
level: intermediate
hours: 3
exam:
  duration: 45m
  draw: 30
  passScore: 80
  attempts: 3
  requireChapters: true

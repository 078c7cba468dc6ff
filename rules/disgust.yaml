# yaml-language-server: $schema=schema.json
# Dirt, stench, insects, rudeness and revulsion.

rules:
  - id: revolting
    position: either
    emotion: disgust
    priority: 1
    confidence: 0.35
    cues:
      - مقرف
      - مقزز
      - منفر
      - مقيت
      - قرف
      - يقرف
      - وع
      - يع
      - مثير للاشمئزاز/للغثيان/للقرف
      - يلوع الكبد
      - يجيب المرض
      - يسد النفس
      - بيقرف
      - يلعب النفس
    examples:
      - "[الحمام] مقرف"

  - id: revolted
    position: precede
    emotion: disgust
    inflect: verb
    priority: 1
    confidence: 0.5
    cues:
      - قرفت
      - انقرفت
      - اتقرفت
      - تقززت
      - اشمأززت
      - أقرفني
      - قرفني
      - لاعت كبدي
    examples:
      - "قرفت من [رائحة الزيت]"

  - id: dirty
    position: fact
    emotion: disgust
    priority: 1
    confidence: 0.55
    cues:
      - قذر
      - وسخ
      - متسخ
      - موسخ
      - ملوث
      - مبقع
      - ملطخ
      - مغبر
      - متعفن
      - معفن
      - عفن
      - نتن
      - منتن
      - كريه
      - زنخ
      - زفر
      - فاسد
      - لزج
      - مصدي
      - صدئ
      - خانز
      - مزفر
      - منتهي الصلاحية
    examples:
      - "[المناشف متسخة]"

  - id: filth
    position: fact
    emotion: disgust
    priority: 1
    inflect: noun
    confidence: 0.4
    cues:
      - حشرات
      - حشرة
      - صراصير
      - صرصور
      - صرصار
      - ذباب
      - ذبابة
      - ذبان
      - دبان
      - نمل
      - بعوض
      - ناموس
      - فئران
      - فأر
      - براغيث
      - دودة
      - ديدان
      - قذارة
      - وساخة
      - أوساخ
      - قاذورات
      - قمامة
      - غبار
      - أتربة
      - بقع
      - عفونة
      - مجاري
      - صدأ
      - زفارة
      - شعرة
      - بق الفراش
      - قلة/انعدام/عدم (ال)نظافة
    examples:
      - "[وجدنا صراصير في المطبخ]"

  - id: clean
    position: fact
    emotion: joy
    negated: disgust
    confidence: 0.7
    cues:
      - نظيف
      - نضيف
      - معقم
    examples:
      - "[الغرف نظيفة وواسعة جدا]"
      - "[الحمام غير نظيف]"

  - id: rude
    position: fact
    emotion: disgust
    priority: 1
    confidence: 0.55
    cues:
      - وقح
      - فظ
      - بذيء
      - متعجرف
      - متغطرس
      - عنصري
      - مبتذل
      - وقاحة
      - فظاظة
      - إسفاف
      - ابتذال
      - قليل/قلة/عديم (ال)أدب/(ال)ذوق/(ال)احترام
    examples:
      - "[الموظف وقح]"

  - id: emoji-disgust
    position: follow
    emotion: disgust
    inflect: none
    priority: 1
    confidence: 0.6
    cues:
      - 🤮
      - 🤢
      - 😷
      - 💩
    examples:
      - "[الشوربة] 🤮"
